#include "dcb-match-private.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-claim.h"
#include "dcb-error.h"
#include "dcb-queue.h"
#include "dcb-reasons.h"
#include "dcb-verdict.h"

gboolean
dcb_match_can_play (const DcbGame *game)
{
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (!game->setup.picked[seat] &&
        memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, game->rules->settings.deal) != NULL)
      return FALSE;
  return TRUE;
}

DcbMatch *
dcb_match_new (DcbGame *game, DcbNode *cursor, guint64 seed, guint choosing_refills)
{
  DcbMatch *match = g_new0 (DcbMatch, 1);

  match->game = game;
  match->random = dcb_random_stream (seed, 1);
  match->choosing_refills = choosing_refills;
  dcb_match_move_cursor (match, cursor != NULL ? cursor : dcb_node_last (game->root));
  dcb_match_settle (match);
  return match;
}

void
dcb_match_free (DcbMatch *match)
{
  dcb_game_free (match->game);
  g_free (match);
}

const DcbGame *
dcb_match_game (const DcbMatch *match)
{
  return match->game;
}

const DcbNode *
dcb_match_cursor (const DcbMatch *match)
{
  return match->cursor;
}

gboolean
dcb_match_is_computer (const DcbMatch *match, int seat, DcbLevel *level)
{
  const char *name = match->game->players[seat].computer;

  /* A level from a newer version plays as the strongest here. */
  if (name != NULL && level != NULL && !dcb_level_parse (name, level, NULL))
    *level = DCB_LEVEL_EXPERT;
  return name != NULL;
}

static int
count_people (const DcbMatch *match, int *last)
{
  int people = 0;

  for (int seat = 0; seat < match->game->rules->settings.players; seat++)
    if (!dcb_match_is_computer (match, seat, NULL))
      {
        people++;
        *last = seat;
      }
  return people;
}

gboolean
dcb_match_has_curtain (const DcbMatch *match)
{
  int last;

  return count_people (match, &last) > 1;
}

void
dcb_match_view (const DcbMatch *match, DcbView *view)
{
  int last = DCB_EYES_PUBLIC;
  int people = count_people (match, &last);

  dcb_view_init (view, &match->position, people == 1 ? last : DCB_EYES_PUBLIC);
}

gboolean
dcb_match_is_quiet (const DcbMatch *match, const DcbPosition *position)
{
  DcbLines lines;

  if (position->step != DCB_STEP_CARDS || match->always_wait || dcb_position_tops_up (position) ||
      dcb_match_is_computer (match, position->turn, NULL) ||
      dcb_match_is_computer (match, dcb_rules_next_seat (position->rules, position->turn), NULL))
    return FALSE;
  dcb_position_claims (position, &lines, DCB_MAX_WORDS);
  return !dcb_lines_any (&lines, DCB_MAX_WORDS) && dcb_position_safe_lines (position, &lines) > 0;
}

DcbStage
dcb_match_stage (const DcbMatch *match)
{
  static const DcbStage stage_of[] = { DCB_STAGE_LINE, DCB_STAGE_CARDS, DCB_STAGE_REFILL, DCB_STAGE_OVER };

  if (dcb_game_is_picking (match->game))
    return DCB_STAGE_PICK;
  if (!match->held && match->selection.n_cards == 0 && dcb_match_is_quiet (match, &match->position))
    return DCB_STAGE_QUIET;
  return stage_of[match->position.step];
}

int
dcb_match_actor (const DcbMatch *match)
{
  switch (dcb_match_stage (match))
    {
    case DCB_STAGE_PICK:
      return dcb_setup_next_picker (&match->game->setup, match->game->rules);
    case DCB_STAGE_QUIET:
      return dcb_rules_next_seat (match->game->rules, match->position.turn);
    case DCB_STAGE_OVER:
      return -1;
    default:
      return dcb_position_chooser (&match->position);
    }
}

static void
arrive (DcbMatch *match, DcbNode *node)
{
  match->cursor = node;
  match->held = FALSE;
  match->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
  dcb_match_begin_errand (match, DCB_ERRAND_NONE, 0);
  dcb_match_follow_hands (match);
}

void
dcb_match_move_cursor (DcbMatch *match, DcbNode *node)
{
  dcb_game_position (match->game, node, &match->position);
  arrive (match, node);
}

gboolean
dcb_match_make_move (DcbMatch *match, const DcbMove *move, GError **error)
{
  DcbNode *node = dcb_game_add_move (match->game, match->cursor, move, DCB_ADD_MAIN, error);

  if (node == NULL)
    return FALSE;
  if (move->kind == DCB_MOVE_REFILL)
    dcb_queue_remove (&match->game->players[node->seat], move->cards[0]);
  dcb_position_apply (&match->position, move);
  arrive (match, node);
  return TRUE;
}

static gboolean
move_and_settle (DcbMatch *match, const DcbMove *move, GError **error)
{
  if (!dcb_match_make_move (match, move, error))
    return FALSE;
  dcb_match_settle (match);
  return TRUE;
}

gboolean
dcb_match_computer_turn (const DcbMatch *match, DcbLevel *level, DcbView *view)
{
  int seat = dcb_match_actor (match);

  if (seat < 0 || !dcb_match_is_computer (match, seat, level))
    return FALSE;
  if (view != NULL)
    dcb_view_init (view, &match->position, seat);
  return TRUE;
}

gboolean
dcb_match_computer_moves (DcbMatch *match, const DcbMove *move, GError **error)
{
  g_return_val_if_fail (dcb_match_computer_turn (match, NULL, NULL), FALSE);

  return move_and_settle (match, move, error);
}

void
dcb_match_set_always_wait (DcbMatch *match, gboolean always_wait)
{
  match->always_wait = always_wait;
}

void
dcb_match_select (DcbMatch *match, const DcbCard *cards, int count)
{
  if (match->errand == DCB_ERRAND_BACK)
    dcb_match_close_hand (match);
  match->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
  for (int i = 0; i < count && match->position.step == DCB_STEP_CARDS; i++)
    match->selection.cards[match->selection.n_cards++] = cards[i];
}

const DcbMove *
dcb_match_selection (const DcbMatch *match)
{
  return &match->selection;
}

static gboolean
person_may_act (const DcbMatch *match, GError **error)
{
  int seat = dcb_match_actor (match);

  if (seat < 0)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("The game is over"));
  if (dcb_match_stage (match) == DCB_STAGE_PICK)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Table cards must be picked first"));
  if (dcb_match_is_computer (match, seat, NULL))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("%s is still thinking"), dcb_game_player_name (match->game, seat));
  return TRUE;
}

gboolean
dcb_match_draw (DcbMatch *match, DcbLine line, GError **error)
{
  DcbMove move = dcb_move_line (line);
  DcbMove pass = dcb_move_pass ();
  DcbStage stage = dcb_match_stage (match);

  if (!person_may_act (match, error))
    return FALSE;
  if (stage == DCB_STAGE_CARDS)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("%s must first play cards or pass"),
                     dcb_game_player_name (match->game, match->position.turn));
  if (stage == DCB_STAGE_QUIET)
    {
      DcbPosition after = match->position;

      dcb_position_apply (&after, &pass);
      if (!dcb_position_check (&after, &move, error) || !dcb_match_make_move (match, &pass, error))
        return FALSE;
    }
  return move_and_settle (match, &move, error);
}

gboolean
dcb_match_pass (DcbMatch *match, GError **error)
{
  DcbMove pass = dcb_move_pass ();

  return person_may_act (match, error) && move_and_settle (match, &pass, error);
}

gboolean
dcb_match_play (DcbMatch *match, gboolean backed, GError **error)
{
  DcbMove play = match->selection;

  /* A refusal in public would tell everyone that the hand has no force. */
  g_return_val_if_fail (!backed || (match->errand == DCB_ERRAND_BACK && match->hand_open), FALSE);

  play.backed = backed;
  return person_may_act (match, error) && move_and_settle (match, &play, error);
}

gboolean
dcb_match_refill (DcbMatch *match, DcbCard card, GError **error)
{
  DcbMove refill = dcb_move_refill (card);

  g_return_val_if_fail (match->errand == DCB_ERRAND_REFILL && match->hand_open, FALSE);

  return move_and_settle (match, &refill, error);
}

int
dcb_match_claimable (const DcbMatch *match)
{
  DcbLine lines[DCB_MAX_DOTS];
  int n_lines;

  return person_may_act (match, NULL) ? dcb_claim_chain (&match->position, lines, &n_lines) : 0;
}

gboolean
dcb_match_claim (DcbMatch *match, GError **error)
{
  DcbLine lines[DCB_MAX_DOTS];
  int n_lines;

  if (!person_may_act (match, error))
    return FALSE;
  if (dcb_claim_chain (&match->position, lines, &n_lines) == 0)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("There is no chain to claim"));
  match->before_claim = match->cursor;
  match->after_claim = NULL;
  for (int i = 0; i < n_lines; i++)
    if (!dcb_match_draw (match, lines[i], error))
      return FALSE;
  match->after_claim = match->cursor;
  return TRUE;
}
