unit_tests += {'match': [match_room, ['hands', 'session', 'study', 'turns']]}
