match_sources += files('dcb-design-edits.c', 'dcb-design.c', 'dcb-differences.c', 'dcb-sandbox.c')
match_folders += 'design'
