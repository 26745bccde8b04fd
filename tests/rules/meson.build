unit_tests += {'rules': [rules_room, ['advice', 'board', 'counts', 'parts', 'properties', 'setup', 'turns', 'variant', 'verdicts']]}
