engine_sources += files(
  'dcb-classic.c',
  'dcb-forecast.c',
  'dcb-net.c',
  'dcb-nimstring.c',
  'dcb-regions.c',
  'dcb-prospects.c',
  'dcb-traps.c',
  'dcb-shape-tree.c',
  'dcb-sketch.c',
  'dcb-standing.c',
)
