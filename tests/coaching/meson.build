unit_tests += {'coaching': [coaching_room, ['batch', 'player-record']]}
