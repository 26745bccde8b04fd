<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/review">
    <file>dcb-collection-page.ui</file>
    <file>dcb-form.ui</file>
    <file>dcb-review-page.ui</file>
  </gresource>
</gresources>
