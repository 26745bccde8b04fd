teaching_uses = [analysis_room]
teaching_room = declare_dependency(
  link_with: static_library('dcb-teaching',
    'dcb-clues.c',
    'dcb-coach-news.c',
    'dcb-coach.c',
    'dcb-exercise.c',
    'dcb-plans.c',
    'dcb-puzzle.c',
    'dcb-refutation.c',
    'dcb-syllabus.c',
    learn_resources,
    dependencies: teaching_uses,
  ),
  include_directories: '.',
  dependencies: teaching_uses,
)
