unit_tests += {'draw': [draw_room, ['cards', 'painters']]}
