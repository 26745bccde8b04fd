export_sources = files(
  'dcb-booklet-analysis.c',
  'dcb-booklet-diagram.c',
  'dcb-booklet-game.c',
  'dcb-booklet-puzzles.c',
  'dcb-booklet-text.c',
  'dcb-booklet.c',
  'dcb-diagram.c',
  'dcb-export-html.c',
  'dcb-export-job.c',
  'dcb-export-pdf.c',
  'dcb-export-picture.c',
  'dcb-export.c',
  'dcb-game-charts.c',
  'dcb-html-analysis.c',
  'dcb-html-chapter.c',
  'dcb-page-words.c',
)
export_sources += gnome.compile_resources('dcb-viewer-resources', 'viewer/viewer.gresource.xml',
  source_dir: 'viewer',
  c_name: 'dcb_viewer',
)
# A sub-folder adds to export_sources and export_folders.
export_folders = ['.']
subdir('reports')
subdir('print')

export_includes = include_directories(export_folders)
export_dependencies = [draw_room, teaching_room, lab_room]
export_library = static_library('dcb-export', export_sources,
  include_directories: export_includes,
  dependencies: export_dependencies,
)
export_room = declare_dependency(link_with: export_library, include_directories: export_includes, dependencies: export_dependencies)
