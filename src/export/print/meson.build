export_sources += files(
  'dcb-board-parts.c',
  'dcb-card-files.c',
  'dcb-example.c',
  'dcb-flow.c',
  'dcb-insets.c',
  'dcb-leaflet-figures.c',
  'dcb-leaflet.c',
  'dcb-print-boards.c',
  'dcb-print.c',
  'dcb-worked-turn.c',
)
export_folders += 'print'
