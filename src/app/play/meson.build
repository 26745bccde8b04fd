app_sources += files(
  'dcb-hand-sheet.c',
  'dcb-seating.c',
  'dcb-move-list.c',
  'dcb-new-game-page.c',
  'dcb-play-actions.c',
  'dcb-play-computer.c',
  'dcb-play-page.c',
  'dcb-play-refresh.c',
  'dcb-play-saving.c',
  'dcb-player-row.c',
  'dcb-result-sheet.c',
  'dcb-sounds.c',
  'dcb-table-view.c',
)

sounds = custom_target(
  output: ['line.wav', 'box.wav', 'cards.wav', 'end.wav'],
  command: [files('make-sounds.py'), '@OUTDIR@'],
)
app_resources += gnome.compile_resources('dcb-play-resources', 'play.gresource.xml', dependencies: sounds, c_name: 'dcb_play')
