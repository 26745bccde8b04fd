<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/review">
    <file>dcb-review-page.ui</file>
  </gresource>
</gresources>
