subdir('widgets')

# Each screen's folder adds its sources and its resources, and is added to the include path.
app_sources = files(
  'dcb-application.c',
  'dcb-card-rows.c',
  'dcb-compat.c',
  'dcb-help.c',
  'dcb-hero.c',
  'dcb-loader.c',
  'dcb-page.c',
  'dcb-paths.c',
  'dcb-preferences.c',
  'dcb-routes.c',
  'dcb-saver.c',
  'dcb-shortcuts.c',
  'dcb-start-page.c',
  'dcb-task.c',
  'dcb-window.c',
  'main.c',
)
app_resources = [gnome.compile_resources('dcb-app-resources', 'app.gresource.xml', source_dir: ['.', '../../data'])]
app_folders = ['play', 'learn', 'editor', 'review']
foreach folder : app_folders
  subdir(folder)
endforeach

app_includes = include_directories('.', app_folders)
app_dependencies = [work_room, teaching_room, lab_room, export_room, widgets_room, adwaita]
