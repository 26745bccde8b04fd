unit_tests += {'lab': [lab_room, ['balance', 'house-rules', 'signature', 'tune']]}
