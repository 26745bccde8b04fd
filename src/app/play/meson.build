subdir('evening')
play_uses = [table_room, export_room, teaching_room]
play_library = static_library('dcb-play',
  'dcb-card-explainer.c',
  'dcb-card-spread.c',
  'dcb-curtain.c',
  'dcb-deal-view.c',
  'dcb-draft-sheet.c',
  'dcb-hand-sheet.c',
  'dcb-move-list.c',
  'dcb-play-actions.c',
  'dcb-play-page.c',
  'dcb-play-refresh.c',
  'dcb-play-sheets.c',
  play_evening_sources,
  include_directories: 'evening',
  dependencies: play_uses,
)
play_room = declare_dependency(link_with: play_library, include_directories: '.', dependencies: play_uses)
app_resources += gnome.compile_resources('dcb-play-resources', 'play.gresource.xml', c_name: 'dcb_play')
