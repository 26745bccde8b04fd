<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/play">
    <file>dcb-curtain.ui</file>
    <file>dcb-deal-hand.ui</file>
    <file>dcb-deal-view.ui</file>
    <file>dcb-draft-sheet.ui</file>
    <file>dcb-hand-sheet.ui</file>
    <file>dcb-play-page.ui</file>
    <file>play.css</file>
  </gresource>
</gresources>
