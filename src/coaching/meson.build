coaching_uses = [work_room, teaching_room, export_room]
coaching_room = declare_dependency(
  link_with: static_library('dcb-coaching',
    'dcb-batch-amend.c',
    'dcb-batch-analyse.c',
    'dcb-batch-import.c',
    'dcb-batch.c',
    'dcb-compile.c',
    'dcb-games-csv.c',
    'dcb-player-chart.c',
    'dcb-player-record.c',
    'dcb-player-words.c',
    'dcb-scorecard.c',
    dependencies: coaching_uses,
  ),
  include_directories: '.',
  dependencies: coaching_uses,
)
