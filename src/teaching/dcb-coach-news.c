/* What the coach says of moves that have been made. */
#include "dcb-coach-private.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-moves.h"
#include "dcb-plans.h"
#include "dcb-reasons.h"

/* How a turn of the learner's ended. */
typedef enum
{
  TURN_QUIET,
  TURN_BARRED,
  TURN_LACKED_FORCE,
  TURN_WASTED_CARDS,
  TURN_NEEDLESS_GIFT,
  TURN_MISSED_BAR,
  TURN_KINDS
} TurnKind;

typedef struct
{
  TurnKind kind;
  DcbLine line, safe_line;
  DcbMove play; /* that was made, or missed */
} Turn;

static void
see_before (const DcbCoach *coach, const DcbNode *node, DcbView *view)
{
  DcbPosition position;

  dcb_game_position (coach->game, node->parent, &position);
  dcb_view_init (view, &position, coach->learner);
}

static gboolean
is_discard (const DcbPosition *known, const DcbMove *play)
{
  for (int i = 0; i < play->n_cards; i++)
    if (!dcb_position_card_is_spent (known, play->cards[i]))
      return FALSE;
  return TRUE;
}

/* `drawn` is the turn's last line, and `answer` the pass or play after it, or NULL. */
static Turn
judge_turn (const DcbCoach *coach, const DcbNode *drawn, const DcbNode *answer)
{
  Turn turn = { TURN_QUIET, drawn->move.line };
  DcbLines safe, left;
  DcbView before;
  DcbPosition after;
  DcbPlan plan;

  see_before (coach, drawn, &before);
  after = before.known;
  dcb_position_apply (&after, &drawn->move);
  if (answer != NULL && answer->move.kind == DCB_MOVE_PLAY && !is_discard (&after, &answer->move))
    {
      DcbVerdict verdict = dcb_position_judge (&after, &answer->move, &left);

      turn.play = answer->move;
      if (verdict != DCB_VERDICT_STANDS)
        turn.kind = verdict == DCB_VERDICT_UNBACKED ? TURN_LACKED_FORCE : TURN_WASTED_CARDS;
      else if (dcb_play_bars (&after, &answer->move))
        turn.kind = TURN_BARRED;
    }
  if (turn.kind != TURN_QUIET || dcb_count_open_boxes (&after) == 0)
    return turn;
  dcb_position_safe_lines (&before.known, &safe);
  dcb_lines_and (&safe, &safe, &before.known.legal, after.rules->words);
  if (dcb_count_open_boxes (&before.known) == 0 && dcb_lines_any (&safe, after.rules->words))
    return (Turn){ TURN_NEEDLESS_GIFT, turn.line, dcb_lines_nth (&safe, 0, after.rules->words) };
  if (dcb_plan_bar (&after, &plan) && plan.boxes > 2)
    return (Turn){ TURN_MISSED_BAR, .play = plan.play };
  return turn;
}

/* The learner's last turn up to the node, which must be over. Returns the node before it, or NULL if there is none. */
static const DcbNode *
find_turn (const DcbCoach *coach, const DcbNode *node, Turn *turn)
{
  const DcbNode *answer = NULL;

  while (node->parent != NULL && (node->seat != coach->learner || node->move.kind == DCB_MOVE_REFILL))
    node = node->parent;
  if (node->parent == NULL)
    return NULL;
  if (node->move.kind != DCB_MOVE_LINE)
    {
      answer = node;
      node = node->parent;
    }
  *turn = judge_turn (coach, node, answer);
  while (node->parent != NULL && node->seat == coach->learner)
    node = node->parent;
  return node;
}

static char *
tell_turn (const DcbCoach *coach, const Turn *turn)
{
  const DcbRules *rules = coach->game->rules;
  g_autofree char *cards = dcb_rules_list_play (rules, &turn->play);

  switch (turn->kind)
    {
    case TURN_BARRED:
      return g_strdup_printf (_ ("Well played: your cards shut %s out."), coach->rival);
    case TURN_LACKED_FORCE:
      return g_strdup_printf (_ ("Without a Force, %s had no effect."), cards);
    case TURN_WASTED_CARDS:
      return g_strdup_printf (_ ("Playing %s had no effect."), cards);
    case TURN_NEEDLESS_GIFT:
      return g_strdup_printf (_ ("Line %s gave a box its third side, when %s was safe."),
                              dcb_grid_line_name (&rules->board.grid, turn->line).text,
                              dcb_grid_line_name (&rules->board.grid, turn->safe_line).text);
    case TURN_MISSED_BAR:
      return g_strdup_printf (_ ("%s could have shut %s out of that chain."), cards, coach->rival);
    default:
      return NULL;
    }
}

char *
dcb_coach_tell_news (const DcbCoach *coach)
{
  const DcbPlayedSet *set = &coach->known->set;
  gboolean answered = set->play.n_cards > 0 && set->seat != coach->learner && coach->known->turn == coach->learner;
  g_autofree char *cards = dcb_rules_list_play (coach->game->rules, &set->play);
  Turn turn = { TURN_QUIET };

  if (answered && set->binds)
    return g_strdup_printf (_ ("%s played %s, so you must draw a marked line."), coach->rival, cards);
  find_turn (coach, coach->cursor, &turn);
  if (answered && set->verdict != DCB_VERDICT_STANDS && turn.kind == TURN_QUIET)
    return g_strdup_printf (_ ("%s played %s, to no effect."), coach->rival, cards);
  return tell_turn (coach, &turn);
}

char *
dcb_coach_sum_up (const DcbCoach *coach)
{
  guint winners = dcb_position_winners (coach->known);
  int count[TURN_KINDS] = { 0 }, gifts;
  g_autofree char *lesson = NULL;
  Turn turn;

  for (const DcbNode *node = coach->cursor; (node = find_turn (coach, node, &turn)) != NULL;)
    count[turn.kind]++;
  gifts = count[TURN_NEEDLESS_GIFT];
  if (gifts > 0)
    lesson =
        g_strdup_printf (ngettext ("On %d turn you opened a box with a safe line left: watch for third sides.",
                                   "On %d turns you opened a box with a safe line left: watch for third sides.", gifts),
                         gifts);
  else if (count[TURN_LACKED_FORCE] > 0)
    lesson = g_strdup (_ ("Remember that cards need a Force beside them while a box is open."));
  else if (count[TURN_BARRED] > 0)
    lesson = g_strdup (_ ("You kept open boxes for yourself with cards, which is the heart of the game."));
  else if (dcb_rules_have_cards (coach->game->rules))
    lesson = g_strdup (_ ("Next time, try opening a long chain yourself and guarding it with a card and a Force."));
  return g_strjoin (" ",
                    winners == 1U << coach->learner ? _ ("Well done! You are ready for a stronger opponent.")
                    : winners >> coach->learner & 1 ? _ ("It could not have been closer.")
                                                    : _ ("Not this time, but now you know the whole game."),
                    lesson, NULL);
}
