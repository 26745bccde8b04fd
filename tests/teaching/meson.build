unit_tests += {'teaching': [teaching_room, ['coach', 'own-puzzles', 'puzzles', 'teaching']]}
executable('make-puzzles', 'make-puzzles.c', dependencies: teaching_room)
