work_sources = files(
  'dcb-deal.c',
  'dcb-draft-index.c',
  'dcb-draft-spare.c',
  'dcb-draft.c',
  'dcb-gate.c',
  'dcb-open-file-saves.c',
  'dcb-open-file.c',
  'dcb-open-game-history.c',
  'dcb-open-game-outside.c',
  'dcb-open-game-storing.c',
  'dcb-open-game.c',
  'dcb-redeal.c',
  'dcb-relink.c',
  'dcb-selection.c',
  'dcb-steps.c',
  'dcb-tails.c',
  'dcb-task.c',
)
work_folders = ['.']
subdir('design')
subdir('evening')
subdir('play')
subdir('position')
subdir('study')

work_uses = [record_room, engine_room, gio]
work_room = declare_dependency(
  link_with: static_library('dcb-work', work_sources, include_directories: work_folders, dependencies: work_uses),
  include_directories: work_folders,
  dependencies: work_uses,
)
