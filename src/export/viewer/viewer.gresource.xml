<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/viewer">
    <file>viewer.css</file>
    <file>viewer.html</file>
    <file>viewer.js</file>
  </gresource>
</gresources>
