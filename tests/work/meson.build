unit_tests += {'work': [work_room, ['books', 'clocks', 'corrections', 'design', 'drafting', 'endings', 'filing', 'hands', 'history', 'matches', 'open-game', 'positions', 'reading', 'sandbox', 'sequences', 'study', 'tails',
  'terms', 'thinking', 'turns', 'workshop']]}
