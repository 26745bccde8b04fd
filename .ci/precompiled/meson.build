# Reading the libraries' headers is most of the work of compiling a small file. Meson precompiles them for one target at
# a time; this lends one target's result to all that depend on the library. A file can have only one such header, so
# both have one name, and libadwaita's folder is searched first.
empty = custom_target(output: 'empty.c', command: ['touch', '@OUTPUT@'])
lent = {}
foreach name, how : {'gio': [gio, '-I', ['-include', 'toolkit.h']], 'adwaita': [adwaita, '-iquote', []]}
  lender = static_library(name, empty, c_pch: name / 'toolkit.h', dependencies: how[0])
  lent += {name: declare_dependency(
    compile_args: ['-fPIC', '-pthread', how[1] + lender.full_path() + '.p', how[1] + meson.current_source_dir() / name, how[2]],
    # A generated header, so that nothing is compiled too early.
    sources: custom_target(output: name + '-ready.h', command: ['touch', '@OUTPUT@'], depends: lender),
  )}
endforeach
glib = declare_dependency(dependencies: [lent['gio'], glib])
adwaita = declare_dependency(dependencies: [lent['adwaita'], adwaita])
