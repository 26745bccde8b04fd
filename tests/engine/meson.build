unit_tests += {'engine': [engine_room, ['players', 'solver', 'solver-parts']]}
