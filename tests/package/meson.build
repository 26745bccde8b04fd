package_test = {'suite': 'package', 'env': test_environment, 'timeout': tap_test['timeout']}
test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, kwargs: package_test)
test('metainfo', find_program('appstreamcli'), args: ['validate', '--no-net', metainfo_file], kwargs: package_test)
test('docs', files('check-docs.py'), kwargs: package_test)
test('help', files('check-help'), kwargs: package_test)
test('installed-files', files('check-files'), depends: [cli, application], is_parallel: false, kwargs: package_test)
