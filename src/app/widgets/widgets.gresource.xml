<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/widgets">
    <file>dcb-seat-panel.ui</file>
    <file>widgets.css</file>
  </gresource>
</gresources>
