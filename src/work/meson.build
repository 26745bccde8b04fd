work_sources = files(
  'dcb-claim.c',
  'dcb-clock.c',
  'dcb-draft-index.c',
  'dcb-draft.c',
  'dcb-hands.c',
  'dcb-match.c',
  'dcb-prompt.c',
  'dcb-queue.c',
  'dcb-session.c',
  'dcb-take-back.c',
  'dcb-task.c',
)
work_folders = ['.']
subdir('design')
subdir('study')

work_uses = [record_room, engine_room, gio]
work_room = declare_dependency(
  link_with: static_library('dcb-work', work_sources, include_directories: work_folders, dependencies: work_uses),
  include_directories: work_folders,
  dependencies: work_uses,
)
