work_sources += files(
  'dcb-design-edits.c',
  'dcb-design.c',
  'dcb-differences.c',
  'dcb-sandbox.c',
)
work_folders += 'design'
