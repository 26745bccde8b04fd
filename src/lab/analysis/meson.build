lab_sources += files(
  'dcb-advice.c',
  'dcb-analysis.c',
  'dcb-analyst.c',
  'dcb-annotate.c',
  'dcb-explain.c',
  'dcb-judge.c',
  'dcb-puzzle.c',
  'dcb-sampler.c',
  'dcb-summary.c',
)
