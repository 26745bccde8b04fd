#include "dcb-playout.h"

#include "dcb-tactics.h"

static const double MARGIN_WEIGHT = 0.15; /* of the reward's 0.5 either way; the rest is for winning */

enum
{
  QUICK_LINES = 128, /* a playout of no more is over before anyone could notice */
  LOOK_EVERY = 32,   /* moves */
};

gboolean
dcb_play_out (DcbPosition *position, guint cardless, DcbRandom *random, const DcbAllowance *allowance)
{
  for (int moves = 1; position->step != DCB_STEP_OVER && position->lines_left > QUICK_LINES; moves++)
    {
      DcbMove move = dcb_tactics_choose (position, cardless, random);

      dcb_position_apply (position, &move);
      if (moves % LOOK_EVERY == 0 && dcb_allowance_is_cut_short (allowance))
        return FALSE;
    }
  dcb_tactics_play_out (position, cardless, random);
  return TRUE;
}

float
dcb_reward (const DcbRules *rules, double chance, double margin)
{
  double stake = MAX (rules->stake, 1);

  return (float) ((1 - 2 * MARGIN_WEIGHT) * chance + MARGIN_WEIGHT * (1 + CLAMP (margin, -stake, stake) / stake));
}
