unit_tests += {'draw': [draw_room, ['painters']]}
