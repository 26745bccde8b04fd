work_sources += files(
  'dcb-next-game.c',
  'dcb-session-ending.c',
  'dcb-session-time.c',
  'dcb-terms.c',
)
work_folders += 'evening'
