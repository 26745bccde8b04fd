draw_library = static_library('dcb-draw',
  'dcb-board-geometry.c',
  'dcb-board-painter.c',
  'dcb-card-painter.c',
  'dcb-chart-painter.c',
  'dcb-chart.c',
  'dcb-paint.c',
  'dcb-pictures.c',
  'dcb-position-picture.c',
  'dcb-scene.c',
  'dcb-theme.c',
  dependencies: [rules_room, pangocairo],
)
draw_room = declare_dependency(link_with: draw_library, include_directories: '.', dependencies: [rules_room, pangocairo])
