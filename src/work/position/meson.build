work_sources += files(
  'dcb-answer.c',
  'dcb-sketch-board.c',
  'dcb-sketch-cards.c',
  'dcb-sketch-fault.c',
  'dcb-sketch.c',
)
work_folders += 'position'
