engine_sources = files(
  'dcb-appraise.c',
  'dcb-candidates.c',
  'dcb-card-choice.c',
  'dcb-endgame.c',
  'dcb-exchange.c',
  'dcb-guess.c',
  'dcb-hint.c',
  'dcb-levels.c',
  'dcb-novice.c',
  'dcb-player.c',
  'dcb-self-play.c',
  'dcb-tactics.c',
  'dcb-tempo.c',
  'dcb-threats.c',
  'dcb-tree.c',
  'dcb-weighing.c',
)
subdir('classic')
subdir('solver')

engine_includes = include_directories('.', 'classic', 'solver')
engine_dependencies = [rules_room, dependency('threads')]
engine_library = static_library('dcb-engine', engine_sources,
  include_directories: engine_includes,
  dependencies: engine_dependencies,
)
engine_room = declare_dependency(
  link_with: engine_library,
  include_directories: engine_includes,
  dependencies: engine_dependencies,
)
