unit_tests += {'rules': [rules_room, ['advice', 'board', 'counts', 'properties', 'turns', 'variant', 'verdicts']]}
