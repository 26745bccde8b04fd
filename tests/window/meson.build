# NAME stands for test_NAME.py. Each gets a desktop of its own.
window_tests = [
  'endurance',
  'faults',
  'play',
  'screens',
  'secrecy',
  'review',
  'editor',
  'lab',
  'lists',
]
foreach name : window_tests
  test(name, files('run.py'), args: 'test_' + name, depends: [application, cli], suite: 'window', priority: 1, kwargs: tap_test)
endforeach
