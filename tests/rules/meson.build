unit_tests += {'rules': [rules_room, ['advice', 'board', 'counts', 'parts', 'processors', 'properties', 'setup', 'turns', 'variant', 'verdicts']]}
