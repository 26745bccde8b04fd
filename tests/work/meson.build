unit_tests += {'work': [work_room, ['design', 'drafting', 'filing', 'hands', 'open-game', 'sequences', 'study', 'tails', 'turns']]}
