work_sources += files(
  'dcb-redeal.c',
  'dcb-study-edits.c',
  'dcb-study-keeping.c',
  'dcb-study-steps.c',
  'dcb-study.c',
)
work_folders += 'study'
