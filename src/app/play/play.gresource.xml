<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/play">
    <file>dcb-hand-sheet.ui</file>
    <file>dcb-new-game-page.ui</file>
    <file>dcb-play-page.ui</file>
    <file>dcb-player-row.ui</file>
    <file>dcb-result-sheet.ui</file>
    <file>box.wav</file>
    <file>cards.wav</file>
    <file>end.wav</file>
    <file>line.wav</file>
  </gresource>
</gresources>
