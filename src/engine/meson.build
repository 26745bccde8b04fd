engine_sources = files(
  'dcb-allowance.c',
  'dcb-appraise.c',
  'dcb-candidates.c',
  'dcb-card-choice.c',
  'dcb-contest.c',
  'dcb-endgame.c',
  'dcb-exchange.c',
  'dcb-foresight-cards.c',
  'dcb-foresight-lines.c',
  'dcb-guess.c',
  'dcb-levels.c',
  'dcb-novice.c',
  'dcb-outfit.c',
  'dcb-player.c',
  'dcb-playout.c',
  'dcb-projection.c',
  'dcb-self-play.c',
  'dcb-tactics.c',
  'dcb-tells.c',
  'dcb-tempo.c',
  'dcb-threats.c',
  'dcb-tree.c',
  'dcb-upkeep.c',
  'dcb-waiting.c',
  'dcb-weighing.c',
)
subdir('advice')
subdir('classic')
subdir('duel')
subdir('solver')

engine_includes = include_directories('.', 'advice', 'classic', 'duel', 'solver')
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
