<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/setup">
    <file>dcb-new-game-page.ui</file>
    <file>dcb-player-row.ui</file>
    <file>setup.css</file>
  </gresource>
</gresources>
