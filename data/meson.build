subdir('variants')
subdir('schema')

identity = {
  'application_id': application_id,
  'settings_path': '/' + application_id.replace('.', '/') + '/',
  'version': meson.project_version(),
}
datadir = get_option('datadir')

settings_schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)
# For running from the build folder.
custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
