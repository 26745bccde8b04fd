<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/editor">
    <file>dcb-balance-panel.ui</file>
    <file>dcb-card-face-panel.ui</file>
    <file>dcb-card-rules-panel.ui</file>
    <file>dcb-changes-panel.ui</file>
    <file>dcb-condition-row.ui</file>
    <file>dcb-editor-page.ui</file>
    <file>dcb-effect-row.ui</file>
    <file>dcb-facts-panel.ui</file>
    <file>dcb-gallery-panel.ui</file>
    <file>dcb-lab-bench.ui</file>
    <file>dcb-library-page.ui</file>
    <file>dcb-library-row.ui</file>
    <file>dcb-paint-panel.ui</file>
    <file>dcb-report-view.ui</file>
    <file>dcb-sandbox-panel.ui</file>
    <file>dcb-setting-group.ui</file>
    <file>dcb-setting-row.ui</file>
    <file>dcb-settings-panel.ui</file>
    <file>dcb-sweep-panel.ui</file>
    <file>dcb-tune-panel.ui</file>
    <file>dcb-verdict-list.ui</file>
    <file>dcb-workshop-page.ui</file>
    <file>editor.css</file>
  </gresource>
</gresources>
