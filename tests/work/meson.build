unit_tests += {'work': [work_room, ['design', 'hands', 'session', 'study', 'turns']]}
