subdir('baselines')

bench_open = executable('bench-open', 'bench-open.c', dependencies: test_support)
benchmark('open', bench_open, env: test_environment, depends: cli)
benchmark('export', python, args: [files('bench_export.py'), cli, bench_open], timeout: 600)

benchmark('limits', python, args: [files('bench_limits.py'), cli], timeout: 600)
benchmark('verdict', executable('bench-verdict', 'bench-verdict.c', dependencies: export_room), timeout: 600)
benchmark('tune', executable('bench-tune', 'bench-tune.c', dependencies: lab_room), timeout: 600)

benchmark('self-play', executable('bench-self-play', 'bench-self-play.c', dependencies: [test_support, lab_room]),
  args: baselines['floor'], timeout: 600)
benchmark('greedy', executable('bench-greedy', 'bench-greedy.c', dependencies: [test_support, lab_room]), timeout: 600)
ladder = executable('bench-ladder', 'bench-ladder.c', 'dcb-house-variants.c', dependencies: [test_support, engine_room])
foreach level : ['medium', 'hard']
  benchmark('ladder-' + level, ladder, args: ['--level', level], timeout: 1800)
  benchmark('ladder-' + level + '-three', ladder, args: ['--level', level, '--sides', '3'], timeout: 1800)
endforeach
benchmark('analysis', executable('bench-analysis', 'bench-analysis.c', dependencies: [test_support, lab_room, analysis_room]),
  timeout: 3600)
benchmark('puzzles', executable('bench-puzzles', 'bench-puzzles.c', dependencies: [test_support, lab_room, teaching_room]), timeout: 600)
benchmark('kinds', executable('bench-kinds', 'bench-kinds.c', dependencies: analysis_room), timeout: 600)
benchmark('record', files('../window/run.py'), args: 'bench_record', kwargs: tap_test)
benchmark('review', files('../window/run.py'), args: 'bench_review', kwargs: tap_test)
benchmark('window', files('../window/run.py'), args: 'bench_window', kwargs: tap_test)
benchmark('lists', files('../window/run.py'), args: 'bench_lists', kwargs: tap_test)

cases = meson.project_source_root() / 'tests' / 'referee' / 'cases'
benchmark('solver', python, args: [files('bench_solver.py'), cli, baselines['search-solver'], cases / 'solver.jsonl.gz'], timeout: 1800)
benchmark('critical', python, args: [files('bench_critical.py'), cli, cases / 'critical.jsonl', '1'], timeout: 600)
benchmark('board', on_desktop[0],
  args: [on_desktop[1], executable('bench-board', 'bench-board.c', dependencies: [test_support, widgets_room])], timeout: 600)
benchmark('frames', on_desktop[0], args: [on_desktop[1], executable('bench-frames', 'bench-frames.c', dependencies: test_window)],
  env: test_environment, depends: compiled_schemas, timeout: 600)
benchmark('start', files('bench_start.py'), args: [application, baselines['empty-window']], env: test_environment, timeout: 600)
benchmark('prover', executable('bench-prover', 'bench-prover.c', dependencies: [test_support, engine_room]), timeout: 1800)
