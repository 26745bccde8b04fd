<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/position">
    <file>dcb-position-board.ui</file>
    <file>dcb-position-form.ui</file>
    <file>dcb-position-page.ui</file>
    <file>dcb-position-seat.ui</file>
    <file>dcb-position-verdict.ui</file>
    <file>position.css</file>
  </gresource>
</gresources>
