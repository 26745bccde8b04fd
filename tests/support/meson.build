test_support = declare_dependency(
  link_with: static_library('dcb-test-support', 'dcb-test-games.c', 'dcb-test-rules.c', dependencies: record_room),
  include_directories: '.',
  dependencies: record_room,
)
