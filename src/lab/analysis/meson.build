lab_sources += files(
  'dcb-puzzle.c',
)
