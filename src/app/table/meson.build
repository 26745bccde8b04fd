sounds = custom_target(
  output: ['line.wav', 'box.wav', 'box-2.wav', 'capture.wav', 'cards.wav', 'end.wav'],
  command: [files('make-sounds.py'), '@OUTDIR@'],
)

table_uses = [shell_room]
table_library = static_library('dcb-table',
  'dcb-card-rows.c',
  'dcb-flights.c',
  'dcb-middle.c',
  'dcb-move-bar.c',
  'dcb-move-input.c',
  'dcb-move-preview.c',
  'dcb-sounds.c',
  'dcb-table-air.c',
  'dcb-table-layout.c',
  'dcb-table-view.c',
  dependencies: table_uses,
)
table_room = declare_dependency(link_with: table_library, include_directories: '.', dependencies: table_uses)
app_resources += gnome.compile_resources('dcb-table-resources', 'table.gresource.xml', dependencies: sounds, c_name: 'dcb_table')
