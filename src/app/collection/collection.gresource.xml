<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/collection">
    <file>dcb-collection-page.ui</file>
    <file>collection.css</file>
  </gresource>
</gresources>
