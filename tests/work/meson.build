unit_tests += {'work': [work_room, ['design', 'hands', 'open-game', 'sequences', 'study', 'tails', 'turns']]}
