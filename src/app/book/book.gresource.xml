<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/book">
    <file>book.css</file>
    <file>dcb-book-page.ui</file>
    <file>dcb-chapter-row.ui</file>
  </gresource>
</gresources>
