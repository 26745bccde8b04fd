play_evening_sources = files(
  'dcb-evening-actions.c',
  'dcb-evening-bar.c',
  'dcb-match-strip.c',
  'dcb-result-sheet.c',
)
app_resources += gnome.compile_resources('dcb-evening-resources', 'evening.gresource.xml', c_name: 'dcb_evening')
