work_sources += files(
  'dcb-brush.c',
  'dcb-card-edits.c',
  'dcb-design-edits.c',
  'dcb-design-history.c',
  'dcb-design.c',
  'dcb-differences.c',
  'dcb-history.c',
  'dcb-ready-cards.c',
  'dcb-sandbox.c',
  'dcb-setting-search.c',
  'dcb-symmetry.c',
)
work_folders += 'design'
