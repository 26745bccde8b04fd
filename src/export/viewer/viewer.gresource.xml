<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/viewer">
    <file>board.js</file>
    <file>data.js</file>
    <file>moves.js</file>
    <file>report.js</file>
    <file>viewer.css</file>
    <file>viewer.html</file>
    <file>viewer.js</file>
  </gresource>
</gresources>
