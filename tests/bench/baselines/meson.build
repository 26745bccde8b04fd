# Yardsticks that share no code with the program. Each may use all that this processor has.
baselines = {'empty-window': executable('empty-window', 'empty-window.c', dependencies: adwaita)}
foreach name : ['floor', 'search-solver', 'table-solver']
  baselines += {name: executable(name, name + '.c', c_args: cc.get_supported_arguments('-march=native'))}
endforeach
