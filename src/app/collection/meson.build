collection_uses = [sharing_room, coaching_room]
collection_library = static_library('dcb-collection',
  'dcb-batch-bar.c',
  'dcb-batch-row.c',
  'dcb-collection-page.c',
  'dcb-error-row.c',
  'dcb-errors-page.c',
  'dcb-game-access.c',
  'dcb-game-list.c',
  'dcb-game-row.c',
  'dcb-group-rows.c',
  'dcb-head-to-head.c',
  'dcb-player-page.c',
  'dcb-search-paste.c',
  'dcb-selection-actions.c',
  'dcb-tag-button.c',
  'dcb-tag-form.c',
  dependencies: collection_uses,
)
collection_room = declare_dependency(link_with: collection_library, include_directories: '.', dependencies: collection_uses)
app_resources += gnome.compile_resources('dcb-collection-resources', 'collection.gresource.xml', c_name: 'dcb_collection')
