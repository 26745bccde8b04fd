engine_sources += files(
  'dcb-card-purpose.c',
  'dcb-counsel.c',
  'dcb-facts.c',
  'dcb-hint.c',
  'dcb-line-purpose.c',
)
