unit_tests += {'lab': [lab_room, ['assessment', 'balance', 'drama', 'house-rules', 'recommended', 'signature', 'tune']]}
