match_sources = files(
  'dcb-claim.c',
  'dcb-clock.c',
  'dcb-draft.c',
  'dcb-hands.c',
  'dcb-match.c',
  'dcb-prompt.c',
  'dcb-queue.c',
  'dcb-session.c',
  'dcb-take-back.c',
)
match_folders = ['.']
subdir('design')
subdir('study')

match_uses = [record_room, engine_room, gio]
match_room = declare_dependency(
  link_with: static_library('dcb-match', match_sources, include_directories: match_folders, dependencies: match_uses),
  include_directories: match_folders,
  dependencies: match_uses,
)
