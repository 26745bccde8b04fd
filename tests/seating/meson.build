unit_tests += {'seating': [seating_room, ['seating']]}
