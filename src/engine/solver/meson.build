engine_sources += files(
  'dcb-solver.c',
)
