subdir('variants')
subdir('schema')
subdir('learn')

identity = {
  'application_id': application_id,
  'settings_path': '/' + application_id.replace('.', '/') + '/',
  # These follow from the application id; change all three together.
  'homepage': 'https://github.com/dotscardsboxes/DotsCardsBoxes',
  'pictures': 'https://github.com/dotscardsboxes/DotsCardsBoxes/raw/main/help/C/figures',
}
datadir = get_option('datadir')

settings_schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)
# For running from the build folder.
compiled_schemas = custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  input: configure_file(input: 'application.desktop.in', output: 'application.desktop.in', configuration: identity),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: configure_file(input: 'application.metainfo.xml.in', output: 'application.metainfo.xml.in', configuration: identity),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
configure_file(
  input: 'application.mime.xml.in',
  output: application_id + '.xml',
  configuration: identity,
  install_dir: datadir / 'mime' / 'packages',
)
install_data('icons' / application_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')
install_data('dcb-cli.bash', rename: 'dcb-cli', install_dir: datadir / 'bash-completion' / 'completions')
