unit_tests += {'work': [work_room, ['clocks', 'design', 'drafting', 'endings', 'filing', 'hands', 'matches', 'open-game', 'sandbox', 'sequences', 'study', 'tails',
  'terms', 'thinking', 'turns', 'workshop']]}
