unit_tests += {'lab': [lab_room, ['balance', 'signature']]}
