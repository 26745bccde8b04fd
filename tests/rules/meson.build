unit_tests += {'rules': [rules_room, ['board', 'counts', 'properties', 'turns', 'variant', 'verdicts']]}
