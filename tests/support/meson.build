test_support = declare_dependency(
  link_with: static_library('dcb-test-support', 'dcb-test-rules.c', dependencies: rules_room),
  include_directories: '.',
  dependencies: rules_room,
)
