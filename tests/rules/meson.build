unit_tests += {'rules': [rules_room, ['advice', 'board', 'counts', 'properties', 'setup', 'turns', 'variant', 'verdicts']]}
