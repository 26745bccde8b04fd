work_sources += files(
  'dcb-study-edits.c',
  'dcb-study-steps.c',
  'dcb-study.c',
)
work_folders += 'study'
