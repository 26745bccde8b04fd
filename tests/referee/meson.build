# The same rules are sanitized by the unit tests, without starting thousands of programs.
referee_test = {'suite': sanitized ? 'long' : 'referee', 'env': test_environment, 'timeout': tap_test['timeout']}
foreach cases : ['rules', 'house-rules']
  test(cases, python, args: [files('check_rules.py'), cases], depends: cli, kwargs: referee_test)
endforeach
foreach cases : ['solver', 'house-solver']
  test(cases, python, args: [files('check_solver.py'), cases], depends: cli, kwargs: referee_test)
endforeach
if not sanitized
  test('baselines', python, args: files('check_baselines.py'), depends: [baselines['search-solver'], baselines['table-solver']],
    kwargs: referee_test)
endif
