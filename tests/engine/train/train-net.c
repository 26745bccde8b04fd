/* Makes the net's weights from self-play: train-net FILE STEPS [RATE]. With a rate, it goes on from the weights that
 * the engine was built with. docs/classic.md has the command that made them. */
#include "dcb-training.h"

#include <stdio.h>

static const float FIRST_RATE = 0.007F;

enum
{
  BATCH = 256,
  FRESH_PER_BATCH = 24,
  KEPT_EXAMPLES = 200000,
  WARM_UP = 200, /* steps */
  REPORT_EVERY = 1000,
  TABLE_BYTES = 8 << 20,
  WEIGHTS_PER_LINE = DCB_WIDTH,
};

static gboolean
write_weights (const DcbNet *net, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("/* Written by tests/engine/train/train-net.c: a DcbNet, row by row. */\n");

  for (gsize i = 0; i < sizeof *net / sizeof (float); i++)
    {
      float units = ((const float *) net)[i] * DCB_NET_WEIGHT_UNIT;

      g_string_append_printf (text, "%d,%s", (int) (CLAMP (units, -G_MAXINT16, G_MAXINT16) + (units < 0 ? -0.5 : 0.5)),
                              (i + 1) % WEIGHTS_PER_LINE == 0 ? "\n" : "");
    }
  return g_file_set_contents (path, text->str, -1, error);
}

int
main (int argc, char **argv)
{
  static DcbLearner learner __attribute__ ((aligned (64)));
  static DcbSearch search;
  DcbSearcher searcher = { &search, .allowance = G_MAXINT64 };
  g_autofree DcbExample *kept = g_new (DcbExample, KEPT_EXAMPLES);
  g_autoptr (GError) error = NULL;
  gint64 steps = 0, made = 0;
  DcbLoss losses[2] = { 0 };
  DcbRandom random;
  float rate = argc > 3 ? (float) g_ascii_strtod (argv[3], NULL) : FIRST_RATE;

  if (argc < 3 || !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT, &steps, NULL) || rate <= 0)
    return fputs ("usage: train-net FILE STEPS [RATE]\n", stderr), 2;
  random.state = steps;
  dcb_learner_init (&learner, argc > 3 ? dcb_net_get () : NULL, &random);
  dcb_bounds_table_init (&search.table, TABLE_BYTES);
  for (gint64 step = 1; step <= steps; step++)
    {
      while (made < (step + WARM_UP) * FRESH_PER_BATCH)
        {
          DcbExample fresh[DCB_MAX_SHAPE_MOVES];

          for (int count = dcb_practise (&learner.net, &searcher, &random, fresh); count-- > 0;)
            kept[made++ % KEPT_EXAMPLES] = fresh[count];
        }
      for (int i = 0; i < BATCH; i++)
        {
          /* Early examples are soon out of date. */
          const DcbExample *example =
              &kept[(made - 1 - dcb_random_below (&random, (int) MIN (made / 2, KEPT_EXAMPLES))) % KEPT_EXAMPLES];

          dcb_add_slope (&learner.net, &learner.turned, example, &learner.slope, &losses[example->exact]);
        }
      dcb_learner_step (&learner, rate * MIN ((float) step / WARM_UP, 1) * (1 - (float) step / (float) steps));
      if (step % REPORT_EVERY != 0 && step < steps)
        continue;
      g_print ("step %" G_GINT64_FORMAT ": loss of outlooks %.3f and moves %.3f; in solved shapes %.3f and %.3f\n",
               step, losses[0].outlook / losses[0].count, losses[0].moves / losses[0].count,
               losses[1].outlook / losses[1].count, losses[1].moves / losses[1].count);
      memset (losses, 0, sizeof losses);
      if (!write_weights (&learner.net, argv[1], &error))
        return g_printerr ("%s\n", error->message), 1;
    }
  return 0;
}
