<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/learn-ui">
    <file>dcb-exercise-page.ui</file>
    <file>dcb-learn-page.ui</file>
    <file>learn.css</file>
  </gresource>
</gresources>
