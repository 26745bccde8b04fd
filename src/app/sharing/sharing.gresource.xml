<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/sharing">
    <file>dcb-export-progress.ui</file>
  </gresource>
</gresources>
