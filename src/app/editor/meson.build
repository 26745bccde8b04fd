app_sources += files(
  'dcb-balance-panel.c',
  'dcb-editor-page.c',
  'dcb-editor-print.c',
  'dcb-facts-panel.c',
  'dcb-lab-bench.c',
  'dcb-library-page.c',
  'dcb-library-row.c',
  'dcb-paint-panel.c',
  'dcb-panel.c',
  'dcb-report-view.c',
  'dcb-sandbox-panel.c',
  'dcb-setting-row.c',
  'dcb-settings-panel.c',
  'dcb-sweep-panel.c',
  'dcb-tune-panel.c',
)
app_resources += gnome.compile_resources('dcb-editor-resources', 'editor.gresource.xml', c_name: 'dcb_editor')
