unit_tests += {'work': [work_room, ['design', 'drafting', 'filing', 'hands', 'open-game', 'sandbox', 'sequences', 'study', 'tails',
  'turns', 'workshop']]}
