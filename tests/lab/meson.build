unit_tests += {'lab': [lab_room, [
  'analysis',
  'puzzles',
]]}
executable('make-learning-games', 'make-learning-games.c', dependencies: lab_room)
