test('files', executable('released-files', 'test-files.c', dependencies: [test_support, work_room]), suite: 'released', kwargs: tap_test)
test('commands', find_program('/usr/bin/python3'), args: files('test_commands.py'), depends: cli,
  suite: 'released', env: test_environment, timeout: tap_test['timeout'])
