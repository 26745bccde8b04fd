unit_tests += {'lab': [lab_room, [
  'analysis',
  'balance',
  'puzzles',
  'teaching',
]]}
executable('make-puzzles', 'make-puzzles.c', dependencies: lab_room)
