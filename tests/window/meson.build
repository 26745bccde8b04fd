# Under the sanitizers, .ci/run has time only for these. They are marked @slow, so that it does not run them twice.
smoke_tests = [
  'test_play.Play.test_turns_cards_and_undo',
  'test_review.Review.test_analysis_and_retry',
  'test_editor.Editor.test_parts_first_shown_while_the_variant_is_wrong',
  'test_sweep.Sweep.test_two_settings_by_keyboard',
]
window_test = tap_test + {'depends': [application, cli, compiled_schemas], 'priority': 1}

# With no names, it runs every test_*.py here.
test('window', files('run.py'), args: sanitized ? '--parallel' : ['--parallel', '--quick'], suite: sanitized ? 'long' : 'window',
  kwargs: window_test + {'timeout': 4 * tap_test['timeout']})
if sanitized
  test('smoke', files('run.py'), args: ['--parallel', smoke_tests], suite: 'window', kwargs: window_test)
endif
