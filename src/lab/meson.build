lab_sources = files(
)
subdir('analysis')

lab_includes = include_directories('.', 'analysis')
lab_dependencies = [record_room, engine_room, json_glib]
lab_library = static_library('dcb-lab', lab_sources,
  include_directories: lab_includes,
  dependencies: lab_dependencies,
)
lab_room = declare_dependency(link_with: lab_library, include_directories: lab_includes, dependencies: lab_dependencies)
