# Each folder is a room. No screen has another among its dependencies; only the application's own files know them all.
app_resources = [gnome.compile_resources('dcb-app-resources', 'app.gresource.xml', source_dir: ['.', '../../data'])]
foreach folder : ['widgets', 'shell', 'sharing', 'table', 'seating', 'start', 'setup', 'play', 'position', 'review', 'collection', 'book', 'editor', 'learn']
  subdir(folder)
endforeach

app_sources = files(
  'dcb-application.c',
  'dcb-routes.c',
  'dcb-shortcuts.c',
)
app_dependencies = [start_room, setup_room, play_room, position_room, review_room, collection_room, book_room, editor_room, learn_room]
