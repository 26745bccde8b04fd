#include "dcb-self-play.h"

#include "dcb-tells.h"
#include "dcb-think.h"

static void
note_play (DcbPlayedGame *game, const DcbMove *play)
{
  int voided = game->end.set.verdict != DCB_VERDICT_STANDS;

  for (int i = 0; i < play->n_cards + play->backed; i++)
    {
      DcbCard card = i < play->n_cards ? play->cards[i] : DCB_CARD_FORCE;

      game->played[card]++;
      game->voided[card] += voided;
    }
}

/* Any side may lead after a score: a box can harm its winner. */
static void
note_leader (DcbPlayedGame *game, int *leader)
{
  const DcbRules *rules = game->end.rules;
  int best = G_MININT, ahead = -1;

  for (int side = 0; side < dcb_rules_sides (rules); side++)
    {
      int score = dcb_rules_sign (rules) * dcb_position_team_score (&game->end, side);

      ahead = score > best ? side : score == best ? -1 : ahead;
      best = MAX (best, score);
    }
  if (ahead >= 0 && ahead != *leader)
    {
      game->lead_changes += *leader >= 0;
      *leader = ahead;
    }
}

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

gboolean
dcb_self_play (DcbPlayedGame *game, const DcbRules *rules, const DcbContestant *seats, DcbRandom *random, GArray *moves,
               const int *stop)
{
  DcbPosition *position = &game->end;
  guint cardless = 0, readers = 0; /* a bit for each seat */
  DcbTells tells = { 0 };
  int leader = -1;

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
  game->lead_changes = 0;
  memset (game->played, 0, sizeof game->played);
  memset (game->voided, 0, sizeof game->voided);
  dcb_position_start (position, rules, &game->setup);
  while (position->step != DCB_STEP_OVER)
    {
      DcbMove move = choose (position, &tells, &seats[dcb_position_chooser (position)], cardless, random, stop);
      int scorer = position->set.forfeits ? position->set.seat : position->turn;
      int before = position->score[scorer];

      if (stop != NULL && g_atomic_int_get (stop))
        return FALSE;
      if (readers != 0 && !(cardless >> position->turn & 1))
        dcb_tells_note (&tells, position, &move);
      dcb_position_apply (position, &move);
      if (position->score[scorer] != before)
        note_leader (game, &leader);
      if (move.kind == DCB_MOVE_PLAY)
        note_play (game, &move);
      if (moves != NULL)
        g_array_append_val (moves, move);
    }
  return TRUE;
}
