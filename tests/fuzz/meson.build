# With -Dfuzzing=true and clang these are libFuzzer targets; otherwise they replay the kept inputs.
fuzz_targets = {
  'document': ['xml', 'text', 'golem', 'dbl'],
  'set': ['set'],
  'shard': ['shard'],
}
foreach target, corpora : fuzz_targets
  program = executable('fuzz-' + target, 'fuzz-' + target + '.c', get_option('fuzzing') ? [] : 'replay.c',
    link_args: get_option('fuzzing') ? '-fsanitize=fuzzer' : [],
    dependencies: [test_support, lab_room],
  )
  foreach corpus : get_option('fuzzing') ? [] : corpora
    test(corpus, program, args: meson.current_source_dir() / 'corpus' / corpus, suite: 'fuzz', kwargs: tap_test)
  endforeach
endforeach
