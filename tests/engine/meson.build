unit_tests += {'engine': [engine_room, ['solver']]}
