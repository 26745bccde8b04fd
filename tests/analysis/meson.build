unit_tests += {'analysis': [analysis_room, ['analysis', 'coaching', 'error-kinds']]}
