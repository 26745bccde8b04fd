work_sources += files(
  'dcb-claim.c',
  'dcb-clock.c',
  'dcb-drafting.c',
  'dcb-hands.c',
  'dcb-hinting.c',
  'dcb-prompt.c',
  'dcb-queue.c',
  'dcb-session.c',
  'dcb-stakes.c',
  'dcb-take-back.c',
  'dcb-thinking.c',
  'dcb-turn-taking.c',
)
work_folders += 'play'
