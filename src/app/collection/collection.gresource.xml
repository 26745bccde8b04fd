<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/collection">
    <file>dcb-batch-row.ui</file>
    <file>dcb-collection-page.ui</file>
    <file>dcb-error-row.ui</file>
    <file>dcb-errors-page.ui</file>
    <file>dcb-player-page.ui</file>
    <file>collection.css</file>
  </gresource>
</gresources>
