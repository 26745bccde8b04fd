test('file-commands', python, args: files('test_file_commands.py'), depends: cli,
  suite: 'cli', env: test_environment, timeout: tap_test['timeout'])
test('lab-commands', python, args: files('test_lab_commands.py'), depends: cli,
  suite: sanitized ? 'long' : 'cli', env: test_environment, timeout: tap_test['timeout'])
test('tune-command', python, args: files('test_tune_command.py'), depends: cli,
  suite: sanitized ? 'long' : 'cli', env: test_environment, timeout: tap_test['timeout'])
test('solver-commands', python, args: files('test_solver_commands.py'), depends: cli,
  suite: 'cli', env: test_environment, timeout: tap_test['timeout'])
test('other-programs', python, args: files('test_other_programs.py'), depends: cli,
  suite: 'cli', env: test_environment, timeout: tap_test['timeout'])
