unit_tests += {'work': [work_room, ['design', 'filing', 'hands', 'open-game', 'sequences', 'study', 'tails', 'turns']]}
