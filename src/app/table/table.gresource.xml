<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/table">
    <file>dcb-move-bar.ui</file>
    <file>box.wav</file>
    <file>cards.wav</file>
    <file>end.wav</file>
    <file>line.wav</file>
  </gresource>
</gresources>
