setup_uses = [shell_room, seating_room]
setup_library = static_library('dcb-setup',
  'dcb-choices.c',
  'dcb-new-game-page.c',
  'dcb-player-row.c',
  'dcb-seat-list.c',
  'dcb-seating-form.c',
  'dcb-terms-panel.c',
  'dcb-tile-layout.c',
  'dcb-variant-card.c',
  'dcb-variant-gallery.c',
  dependencies: setup_uses,
)
setup_room = declare_dependency(link_with: setup_library, include_directories: '.', dependencies: setup_uses)
app_resources += gnome.compile_resources('dcb-setup-resources', 'setup.gresource.xml', c_name: 'dcb_setup')
