unit_tests += {'record': [[record_room, libxml], ['collection', 'files', 'imports', 'library', 'limits', 'public', 'text', 'tree', 'words', 'xml']]}
