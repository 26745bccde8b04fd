unit_tests += {'export': [export_room, ['games', 'reports', 'paper', 'sweep-charts']]}

test('web-page', python, args: ['-B', files('test_web_page.py')], depends: cli,
  suite: sanitized ? 'long' : 'export', env: test_environment, timeout: tap_test['timeout'])
test('pdf', python, args: ['-B', files('test_pdf.py')], depends: cli,
  suite: sanitized ? 'long' : 'export', env: test_environment, timeout: tap_test['timeout'])
test('print', python, args: files('test_print.py'), depends: cli,
  suite: sanitized ? 'long' : 'export', env: test_environment, timeout: tap_test['timeout'])
