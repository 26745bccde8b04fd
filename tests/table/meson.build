unit_tests += {'table': [table_room, ['flights']]}

# The whole program but its main(), for what must see every frame.
test_window = declare_dependency(
  link_whole: static_library('dcb-test-window', 'dcb-test-window.c', app_sources, app_resources,
    include_directories: '../../src/app', dependencies: [test_support, app_dependencies]),
  include_directories: '.',
  dependencies: [test_support, app_dependencies],
)
on_desktop = [python, files('../window/on_desktop.py')]
foreach name : ['frames', 'warnings', 'late-errors']
  test(name, on_desktop[0], args: [on_desktop[1], executable('table-' + name, 'test-@0@.c'.format(name), dependencies: test_window)],
    depends: compiled_schemas, suite: 'table', kwargs: tap_test)
endforeach
