<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/evening">
    <file>dcb-evening-bar.ui</file>
    <file>dcb-result-sheet.ui</file>
    <file>evening.css</file>
  </gresource>
</gresources>
