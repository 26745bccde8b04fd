engine_sources += files(
  'dcb-bounds-table.c',
  'dcb-search-cards.c',
  'dcb-search-claims.c',
  'dcb-search-shapes.c',
  'dcb-searcher.c',
  'dcb-shape.c',
  'dcb-solver.c',
  'dcb-strings.c',
)
