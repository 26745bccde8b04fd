work_sources += files(
  'dcb-terms.c',
)
work_folders += 'evening'
