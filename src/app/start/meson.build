start_uses = [shell_room, seating_room]
start_library = static_library('dcb-start',
  'dcb-hero.c',
  'dcb-quick-button.c',
  'dcb-start-lists.c',
  'dcb-start-page.c',
  dependencies: start_uses,
)
start_room = declare_dependency(link_with: start_library, include_directories: '.', dependencies: start_uses)
app_resources += gnome.compile_resources('dcb-start-resources', 'start.gresource.xml', c_name: 'dcb_start')
