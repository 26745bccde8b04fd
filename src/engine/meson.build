engine_sources = files(
)
subdir('solver')

engine_includes = include_directories('.', 'solver')
engine_dependencies = [rules_room, dependency('threads')]
engine_library = static_library('dcb-engine', engine_sources,
  include_directories: engine_includes,
  dependencies: engine_dependencies,
)
engine_room = declare_dependency(
  link_with: engine_library,
  include_directories: engine_includes,
  dependencies: engine_dependencies,
)
