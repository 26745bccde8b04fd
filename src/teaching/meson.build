teaching_uses = [analysis_room]
teaching_room = declare_dependency(
  link_with: static_library('dcb-teaching',
    'dcb-exercise.c',
    'dcb-puzzle.c',
    'dcb-syllabus.c',
    learn_resources,
    dependencies: teaching_uses,
  ),
  include_directories: '.',
  dependencies: teaching_uses,
)
