help_pages = files(
  'C/correcting.page',
  'C/coaching.page',
  'C/evening.page',
  'C/files.page',
  'C/house-rules.page',
  'C/index.page',
  'C/lab.page',
  'C/learning.page',
  'C/paper.page',
  'C/playing.page',
  'C/positions.page',
  'C/readings.page',
  'C/review.page',
  'C/rules.page',
  'C/sharing.page',
  'C/shortcuts.page',
  'C/starting.page',
  'C/strategy.page',
  'C/studies.page',
  'C/tuning.page',
  'C/variants.page',
  'C/workshop.page',
)
help_folder = datadir / 'help' / 'C' / meson.project_name()
install_data(help_pages, install_dir: help_folder)
install_subdir('C/figures', install_dir: help_folder)

# For F1 before installing, wherever the build folder is.
run_command('ln', '-sfn', meson.current_source_dir() / 'C', meson.current_build_dir() / 'C', check: true)

custom_target(
  output: 'dcb-cli.6',
  command: [files('make-manual.py'), cli],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man6',
)
