<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/app">
    <file>dcb-shortcuts.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/dcb/app/icons/scalable/apps">
    <file alias="io.github.dotscardsboxes.DotsCardsBoxes.svg">icons/io.github.dotscardsboxes.DotsCardsBoxes.svg</file>
  </gresource>
</gresources>
