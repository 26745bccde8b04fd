widgets_dependencies = [draw_room, gtk, adwaita]
widgets_library = static_library('dcb-widgets',
  'dcb-board-input.c',
  'dcb-board-keys.c',
  'dcb-board-pointer.c',
  'dcb-board-tiles.c',
  'dcb-board-view.c',
  'dcb-card-view.c',
  'dcb-chart-view.c',
  'dcb-picture.c',
  'dcb-seat-panel.c',
  'dcb-toolkit-mends.c',
  'dcb-widgets.c',
  'dcb-wrap-layout.c',
  gnome.compile_resources('dcb-widgets-resources', 'widgets.gresource.xml', c_name: 'dcb_widgets'),
  dependencies: widgets_dependencies,
)
widgets_room = declare_dependency(link_with: widgets_library, include_directories: '.', dependencies: widgets_dependencies)
