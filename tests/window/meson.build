# Every test_*.py here is run. Under the sanitizers only these are; `tests/long sanitized` runs them all.
smoke_tests = [
  'test_play.Play.test_turns_cards_and_undo',
  'test_review.Review.test_analysis_and_retry',
  'test_editor.Editor.test_parts_first_shown_while_the_variant_is_wrong',
  'test_lab.Lab.test_sweep_of_two_settings_by_keyboard',
]
test('window', files('run.py'), args: ['--parallel', get_option('b_sanitize') == 'none' ? [] : smoke_tests],
  depends: [application, cli], suite: 'window', priority: 1, kwargs: tap_test)
