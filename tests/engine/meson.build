unit_tests += {'engine': [engine_room, ['appraise', 'classic', 'duel', 'hands', 'players', 'rules-of-thumb', 'solver',
  'solver-parts']]}

if not sanitized
  executable('train-net', 'train/train-net.c', 'train/dcb-learner.c', 'train/dcb-practice.c', 'train/dcb-slope.c',
    dependencies: [engine_room, maths])
  # The first flag rules out a precompiled header.
  executable('make-duel-weights', 'make-duel-weights.c', c_args: ['-fno-math-errno', '-Wno-invalid-pch'], dependencies: engine_room)
endif
