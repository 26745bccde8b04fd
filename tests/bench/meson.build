benchmark('open', executable('bench-open', 'bench-open.c', dependencies: test_support), env: test_environment, depends: cli)
