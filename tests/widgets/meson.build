unit_tests += {'widgets': [widgets_room, ['board-input']]}
