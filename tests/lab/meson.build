unit_tests += {'lab': [lab_room, [
  'analysis',
  'balance',
  'puzzles',
  'teaching',
]]}
executable('make-learning-games', 'make-learning-games.c', dependencies: lab_room)
