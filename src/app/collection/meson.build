collection_uses = [sharing_room]
collection_library = static_library('dcb-collection',
  'dcb-collection-page.c',
  'dcb-game-list.c',
  'dcb-head-to-head.c',
  'dcb-importer.c',
  'dcb-search-paste.c',
  dependencies: collection_uses,
)
collection_room = declare_dependency(link_with: collection_library, include_directories: '.', dependencies: collection_uses)
app_resources += gnome.compile_resources('dcb-collection-resources', 'collection.gresource.xml', c_name: 'dcb_collection')
