# Reading the toolkit's headers is most of the work of compiling a small file. Meson precompiles them for one target at
# a time; this lends one target's result to all that depend on libadwaita.
empty = custom_target(output: 'empty.c', command: ['touch', '@OUTPUT@'])
lender = static_library('toolkit', empty, c_pch: 'pch/toolkit.h', dependencies: adwaita)
adwaita = declare_dependency(
  compile_args: ['-fPIC', '-I' + lender.full_path() + '.p', '-I' + meson.current_source_dir() / 'pch', '-include', 'toolkit.h'],
  # A generated header, so that nothing is compiled too early.
  sources: custom_target(output: 'precompiled.h', command: ['touch', '@OUTPUT@'], depends: lender),
  dependencies: adwaita,
)
