learn_uses = [table_room, teaching_room, export_room]
learn_library = static_library('dcb-learn',
  'dcb-exercise-detail.c',
  'dcb-exercise-marks.c',
  'dcb-exercise-page.c',
  'dcb-learn-page.c',
  'dcb-own-puzzle.c',
  'dcb-progress.c',
  dependencies: learn_uses,
)
learn_room = declare_dependency(link_with: learn_library, include_directories: '.', dependencies: learn_uses)
app_resources += gnome.compile_resources('dcb-learn-ui-resources', 'learn.gresource.xml', c_name: 'dcb_learn_ui')
