unit_tests += {'work': [work_room, ['books', 'clocks', 'corrections', 'design', 'drafting', 'endings', 'filing', 'hands', 'history', 'lent-files', 'matches', 'open-game', 'positions', 'power-cuts', 'reading', 'sandbox', 'sequences', 'study', 'tails',
  'terms', 'thinking', 'turns', 'workshop']]}
