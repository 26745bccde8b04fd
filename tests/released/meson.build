test('files', executable('released-files', 'test-files.c', dependencies: [test_support, work_room]), suite: 'released', kwargs: tap_test)
test('commands', python, args: files('test_commands.py'), depends: cli,
  suite: 'released', env: test_environment, timeout: tap_test['timeout'])
executable('write-samples', 'write-samples.c', dependencies: test_support)
