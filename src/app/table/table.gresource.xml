<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/table">
    <file>dcb-middle.ui</file>
    <file>dcb-move-bar.ui</file>
    <file>table.css</file>
    <file>box.wav</file>
    <file>box-2.wav</file>
    <file>capture.wav</file>
    <file>cards.wav</file>
    <file>end.wav</file>
    <file>line.wav</file>
  </gresource>
</gresources>
