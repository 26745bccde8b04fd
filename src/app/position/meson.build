position_uses = [shell_room]
position_library = static_library('dcb-position',
  'dcb-position-board.c',
  'dcb-position-form.c',
  'dcb-position-page.c',
  'dcb-position-seat.c',
  'dcb-position-verdict.c',
  dependencies: position_uses,
)
position_room = declare_dependency(link_with: position_library, include_directories: '.', dependencies: position_uses)
app_resources += gnome.compile_resources('dcb-position-resources', 'position.gresource.xml', c_name: 'dcb_position')
