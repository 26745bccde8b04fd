work_sources += files(
  'dcb-open-book.c',
  'dcb-study-corrections.c',
  'dcb-study-edits.c',
  'dcb-study-moves.c',
  'dcb-study-secrets.c',
  'dcb-study-steps.c',
  'dcb-study.c',
)
work_folders += 'study'
