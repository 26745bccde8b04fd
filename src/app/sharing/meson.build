sharing_uses = [shell_room, export_room]
sharing_library = static_library('dcb-sharing',
  'dcb-export-form.c',
  'dcb-export-progress.c',
  'dcb-sharing.c',
  dependencies: sharing_uses,
)
sharing_room = declare_dependency(link_with: sharing_library, include_directories: '.', dependencies: sharing_uses)
app_resources += gnome.compile_resources('dcb-sharing-resources', 'sharing.gresource.xml', c_name: 'dcb_sharing')
