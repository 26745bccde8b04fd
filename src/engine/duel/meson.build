engine_sources += files(
  'dcb-duel-features.c',
  'dcb-duel-graph.c',
  'dcb-duel-net.c',
  'dcb-duel-odds.c',
  'dcb-duel-search.c',
  'dcb-duel.c',
)
