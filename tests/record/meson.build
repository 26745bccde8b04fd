unit_tests += {'record': [[record_room, libxml], ['files', 'imports', 'library', 'limits', 'public', 'text', 'tree', 'words', 'xml']]}
