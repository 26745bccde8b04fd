analysis_uses = [record_room, engine_room]
analysis_room = declare_dependency(
  link_with: static_library('dcb-analysis',
    'dcb-advice.c',
    'dcb-analysis.c',
    'dcb-analyst.c',
    'dcb-annotate.c',
    'dcb-explain.c',
    'dcb-judge.c',
    'dcb-sampler.c',
    'dcb-summary.c',
    dependencies: analysis_uses,
  ),
  include_directories: '.',
  dependencies: analysis_uses,
)
