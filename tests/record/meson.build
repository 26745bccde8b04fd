unit_tests += {'record': [[record_room, libxml], ['collection', 'files', 'house-rules', 'imports', 'library', 'limits', 'mail', 'pasted', 'public', 'text', 'tree', 'words', 'xml']]}
