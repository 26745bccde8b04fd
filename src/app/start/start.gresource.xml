<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/start">
    <file>dcb-start-lists.ui</file>
    <file>dcb-start-page.ui</file>
    <file>start.css</file>
  </gresource>
</gresources>
