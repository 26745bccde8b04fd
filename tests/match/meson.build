unit_tests += {'match': [match_room, ['design', 'hands', 'session', 'study', 'turns']]}
