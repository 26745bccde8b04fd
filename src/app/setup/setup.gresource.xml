<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/setup">
    <file>dcb-board-size.ui</file>
    <file>dcb-new-game-page.ui</file>
    <file>dcb-player-row.ui</file>
    <file>dcb-terms-panel.ui</file>
    <file>dcb-terms-rows.ui</file>
    <file>dcb-variant-card.ui</file>
    <file>dcb-variant-gallery.ui</file>
    <file>setup.css</file>
  </gresource>
</gresources>
