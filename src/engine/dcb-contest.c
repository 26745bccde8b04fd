#include "dcb-contest.h"

#include <math.h>

static const double CLEAR = 1.5;        /* standard errors */
static const double LEAST_GAIN = 0.003; /* that is worth a departure */

enum
{
  FEWEST_TRIES = 6, /* of each option, in the first round */
  MOST_TRIES = 4096,
};

/* Its gains over option 0. */
typedef struct
{
  int option;
  double sum, squares;
} Rival;

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  const Rival *one = a, *other = b;

  return one->sum != other->sum ? (one->sum < other->sum) - (one->sum > other->sum) : one->option - other->option;
}

static gboolean
is_clear (const Rival *rival, int tries)
{
  double mean = rival->sum / tries, spread = MAX (rival->squares / tries - mean * mean, 0);

  return tries >= FEWEST_TRIES && mean - CLEAR * sqrt (spread / (tries - 1)) > LEAST_GAIN;
}

/* Adds nothing unless every rival has had its try. */
static gboolean
try_all (DcbContestFunc try_option, gconstpointer data, Rival *rivals, int count, DcbRandom luck,
         DcbAllowance *allowance, double *results)
{
  for (int i = 0; i <= count; i++)
    if (!dcb_allowance_take (allowance) ||
        (results[i] = try_option (data, i < count ? rivals[i].option : 0, luck, allowance)) < 0)
      return FALSE;
  for (int i = 0; i < count; i++)
    {
      double gain = results[i] - results[count];

      rivals[i].sum += gain;
      rivals[i].squares += gain * gain;
    }
  return TRUE;
}

int
dcb_contest_hold (DcbContestFunc try_option, gconstpointer data, int n_options, guint64 seed, DcbAllowance *allowance)
{
  int count = (int) MIN (n_options - 1, allowance->effort / 2 / FEWEST_TRIES - 1), tries = 0;
  g_autofree Rival *rivals = g_new0 (Rival, MAX (count, 1));
  g_autofree double *results = g_new (double, n_options);

  for (int i = 0; i < count; i++)
    rivals[i].option = i + 1;
  for (int rounds = (int) g_bit_storage (MAX (count, 1)); count > 0 && rounds > 0; rounds--)
    {
      gint64 more = CLAMP (allowance->effort / rounds / (count + 1), FEWEST_TRIES, MOST_TRIES);

      for (; more > 0 && try_all (try_option, data, rivals, count, dcb_random_stream (seed, tries), allowance, results);
           more--)
        tries++;
      qsort (rivals, count, sizeof *rivals, compare_rivals);
      count = (count + 1) / 2;
      while (count > 0 && rivals[count - 1].sum <= 0)
        count--;
    }
  return count > 0 && is_clear (&rivals[0], tries) ? rivals[0].option : 0;
}
