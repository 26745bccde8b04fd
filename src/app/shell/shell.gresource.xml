<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/shell">
    <file>dcb-form.ui</file>
    <file>dcb-help.ui</file>
    <file>dcb-paged-list.ui</file>
    <file>dcb-preferences.ui</file>
  </gresource>
</gresources>
