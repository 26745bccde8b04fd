unit_tests += {'analysis': [analysis_room, ['analysis', 'coaching', 'parity', 'remarks', 'error-kinds']]}
