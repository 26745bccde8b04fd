unit_tests += {'export': [export_room, ['games', 'reports', 'paper', 'sweep-charts']]}

test('web-page', find_program('/usr/bin/python3'), args: ['-B', files('test_web_page.py')], depends: cli,
  suite: sanitized ? 'long' : 'export', env: test_environment, timeout: tap_test['timeout'])
test('pdf', find_program('/usr/bin/python3'), args: ['-B', files('test_pdf.py')], depends: cli,
  suite: 'export', env: test_environment, timeout: tap_test['timeout'])
test('print', find_program('/usr/bin/python3'), args: files('test_print.py'), depends: cli,
  suite: 'export', env: test_environment, timeout: tap_test['timeout'])
