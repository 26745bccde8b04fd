cli_sources = files(
  'dcb-command-analyse.c',
  'dcb-command-check.c',
  'dcb-command-convert.c',
  'dcb-command-new.c',
  'dcb-command-print.c',
  'dcb-command-replay.c',
  'dcb-command-solve.c',
  'dcb-command-variants.c',
  'dcb-command-balance.c',
  'dcb-command-simulate.c',
  'dcb-command-suggest.c',
  'dcb-command-sweep.c',
  'dcb-command-tune.c',
  'dcb-command.c',
  'dcb-lab-options.c',
  'main.c',
)
cli_dependencies = [
  lab_room,
  export_room,
  json_glib,
  declare_dependency(compile_args: '-DDCB_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir'))),
]
