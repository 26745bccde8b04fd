#include "dcb-self-play.h"

#include "dcb-tells.h"
#include "dcb-think.h"

static DcbMove
search (const DcbPosition *position, const DcbTells *tells, const DcbContestant *contestant, guint cardless,
        DcbRandom *random, const int *stop)
{
  DcbBudget budget = { dcb_random_next (random), contestant->effort, .stop = stop };
  DcbView view;

  dcb_view_init (&view, position, dcb_position_chooser (position));
  view.tells = *tells;
  return dcb_think (contestant->level, &view, contestant->cardless ? cardless : 0, &budget);
}

DCB_INLINE DcbMove
choose (const DcbPosition *position, const DcbTells *tells, const DcbContestant *contestant, guint cardless,
        DcbRandom *random, const int *stop)
{
  /* The quick players read only their own hand, and making a view would take longer than their move. */
  if (contestant->level < DCB_LEVEL_HARD)
    return dcb_think_quickly (contestant->level, position, cardless, random);
  return search (position, tells, contestant, cardless, random, stop);
}

DCB_HOT static void
apply (DcbPlayedGame *game, const DcbMove *move)
{
  if (game->end.rules->words == 1)
    dcb_story_apply (&game->story, &game->end, move, 1);
  else
    dcb_story_apply (&game->story, &game->end, move, dcb_rules_words (game->end.rules));
}

gboolean
dcb_self_play (DcbPlayedGame *game, const DcbRules *rules, const DcbContestant *seats, DcbRandom *random, GArray *moves,
               const int *stop)
{
  DcbPosition *position = &game->end;
  guint cardless = 0, readers = 0; /* a bit for each seat */
  DcbTells tells = { 0 };

  while (game->setup.n_pool > 0)
    {
      DcbLevel level = seats[dcb_setup_next_drafter (&game->setup, rules)].level;

      dcb_setup_draft (&game->setup, rules, dcb_player_draft (level, rules, &game->setup, dcb_random_next (random)));
    }
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      cardless |= (guint) seats[seat].cardless << seat;
      readers |= (guint) (seats[seat].level >= DCB_LEVEL_HARD) << seat;
      dcb_player_pick (seats[seat].level, rules, game->setup.deal[seat], dcb_random_next (random),
                       game->setup.reveal[seat]);
      game->setup.picked[seat] = TRUE;
    }
  dcb_story_begin (&game->story);
  dcb_position_start (position, rules, &game->setup);
  while (position->step != DCB_STEP_OVER)
    {
      DcbMove move = choose (position, &tells, &seats[dcb_position_chooser (position)], cardless, random, stop);

      if (stop != NULL && g_atomic_int_get (stop))
        return FALSE;
      if (readers != 0 && !(cardless >> position->turn & 1))
        dcb_tells_note (&tells, position, &move);
      apply (game, &move);
      if (moves != NULL)
        g_array_append_val (moves, move);
    }
  return TRUE;
}
