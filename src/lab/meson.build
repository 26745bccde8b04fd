lab_sources = files(
  'dcb-balance.c',
  'dcb-figure.c',
  'dcb-findings.c',
  'dcb-goals.c',
  'dcb-line-up.c',
  'dcb-shard-json.c',
  'dcb-shard.c',
  'dcb-statistics.c',
  'dcb-sweep.c',
  'dcb-tally.c',
  'dcb-trial.c',
  'dcb-tune.c',
)
subdir('analysis')
subdir('teaching')

lab_includes = include_directories('.', 'analysis', 'teaching')
lab_dependencies = [record_room, engine_room, json_glib]
lab_library = static_library('dcb-lab', lab_sources,
  include_directories: lab_includes,
  dependencies: lab_dependencies,
)
lab_room = declare_dependency(link_with: lab_library, include_directories: lab_includes, dependencies: lab_dependencies)
