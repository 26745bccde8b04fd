test_environment = environment({
  'DCB_SOURCE': meson.project_source_root(),
  'DCB_BUILD': meson.project_build_root(),
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  # GIO leaks a little for each of the machine's modules that it finds, and the tests need none.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support' / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# Debian's own, which has the modules that .ci/install adds.
python = find_program('/usr/bin/python3')
# The time-out only ends a hang: no test may depend on how fast the machine is.
tap_test = {'env': test_environment, 'protocol': 'tap', 'timeout': 1800}

# Every stored move waits for the disk, and the unit tests store thousands.
unit_environment = test_environment
if import('fs').is_dir('/dev/shm')
  unit_environment.set('TMPDIR', '/dev/shm')
endif
unit_test = tap_test + {'env': unit_environment, 'depends': compiled_schemas}

# Under the sanitizers these cases are the slowest, so there they are in the suite 'long'.
sanitized = get_option('b_sanitize') != 'none'
long_cases = {
  'analysis-analysis': ['/analysis/any-game', '/analysis/hidden-cards-do-not-show', '/analysis/double-deal',
    '/analysis/keeps-peoples-work', '/analysis/replaces-its-own'],
  'analysis-coaching': ['/coaching/better-moves', '/coaching/threads-do-not-matter'],
  'analysis-parity': ['/parity/control'],
  'engine-appraise': ['/appraise/consistent/duel'],
  'engine-classic': ['/classic/sets-traps'],
  'engine-duel': ['/duel/values'],
  'engine-hands': ['/hands/drafts'],
  'engine-players': ['/players/ladder'],
  'engine-rules-of-thumb': ['/rules-of-thumb/many-sides'],
  'engine-solver': ['/solver/minimax/sacrifice', '/solver/minimax/must-claim', '/solver/minimax/claim-once-started',
    '/solver/minimax/any-cards', '/solver/minimax/one-card', '/solver/minimax/small-hands',
    '/solver/empty-boards', '/solver/long-endgames'],
  'export-games': ['/export/stops-at-any-point'],
  'export-paper': ['/paper/sheets-hold-every-copy'],
  'lab-assessment': ['/assessment/remedy', '/assessment/steps'],
  'lab-balance': ['/balance/coverage', '/balance/any-variant', '/balance/one-without-force', '/balance/findings'],
  'lab-drama': ['/drama/named-rules', '/drama/intervals'],
  'lab-house-rules': ['/house-rules/ladders', '/house-rules/built-ins-are-sound', '/house-rules/widest-margins'],
  'lab-recommended': ['/recommended/close-call', '/recommended/trio'],
  'lab-signature': ['/signature/play'],
  'lab-tune': ['/tune/standard-becomes-close', '/tune/cards-still-matter', '/tune/noise-is-dropped',
    '/tune/without-cards-on-any-threads'],
  'record-mail': ['/mail/every-width', '/mail/wrapped-and-dressed', '/mail/typos-are-refused'],
}

subdir('support')

# Each folder adds {ROOM: [DEPENDENCIES, NAMES]}; NAME stands for ROOM/test-NAME.c.
unit_tests = {}
foreach folder : ['rules', 'record', 'engine', 'draw', 'work', 'analysis', 'teaching', 'lab', 'export', 'coaching', 'widgets', 'seating', 'table', 'cli']
  subdir(folder)
endforeach
foreach room, entry : unit_tests
  foreach name : entry[1]
    program = executable(room + '-' + name, room / 'test-' + name + '.c', dependencies: [test_support, entry[0]])
    skipped = []
    foreach case : sanitized ? long_cases.get(room + '-' + name, []) : []
      skipped += ['-s', case]
      test(case, program, args: ['-p', case], suite: 'long', kwargs: unit_test)
    endforeach
    test(name, program, args: skipped, suite: room, kwargs: unit_test)
  endforeach
endforeach

subdir('fuzz')
subdir('released')
subdir('package')
subdir('window')
if not sanitized
  subdir('bench')
endif
subdir('referee')
