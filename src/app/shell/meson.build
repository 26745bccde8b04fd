shell_uses = [work_room, widgets_room]
shell_library = static_library('dcb-shell',
  'dcb-actions.c',
  'dcb-compat.c',
  'dcb-dialog-watch.c',
  'dcb-focus-keeper.c',
  'dcb-folder-watch.c',
  'dcb-form.c',
  'dcb-go.c',
  'dcb-help.c',
  'dcb-loader.c',
  'dcb-page.c',
  'dcb-paged-list.c',
  'dcb-paths.c',
  'dcb-preferences.c',
  'dcb-saver.c',
  'dcb-tail-guard.c',
  'dcb-variant-offer.c',
  'dcb-window.c',
  c_args: '-DDCB_DATADIR="@0@"'.format(get_option('prefix') / datadir),
  dependencies: shell_uses,
)
shell_room = declare_dependency(link_with: shell_library, include_directories: '.', dependencies: shell_uses)
app_resources += gnome.compile_resources('dcb-shell-resources', 'shell.gresource.xml', c_name: 'dcb_shell')
