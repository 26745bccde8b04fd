/* Describes moves and results in a player's words. */
#include "dcb-words.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-under-way.h"
#include "dcb-verdict.h"

char *
dcb_move_label (const DcbRules *rules, const DcbMove *move)
{
  switch (move->kind)
    {
    case DCB_MOVE_LINE:
      return g_strdup (dcb_grid_line_name (&rules->board.grid, move->line).text);
    case DCB_MOVE_PASS:
      return g_strdup (C_ ("move", "Pass"));
    case DCB_MOVE_PLAY:
      return dcb_rules_list_play (rules, move);
    default:
      /* Translators: a move in a list; %s is a card */
      return g_strdup_printf (_ ("Refill %s"), dcb_variant_card_name (rules->variant, move->cards[0]));
    }
}

static int
scorer_of (const DcbPosition *position)
{
  return position->set.forfeits ? position->set.seat : position->turn;
}

static int
count_completed (const DcbPosition *before, const DcbPosition *after)
{
  return dcb_position_count_boxes (after, scorer_of (before)) - dcb_position_count_boxes (before, scorer_of (before));
}

static char *
describe_stroke (const DcbGame *game, const DcbPosition *before, const DcbPosition *after, const char *name)
{
  const DcbRules *rules = game->rules;
  DcbName line = dcb_grid_line_name (&rules->board.grid, after->last_line);
  int boxes = count_completed (before, after);
  DcbLines open_before, open_after;

  if (boxes > 0 && before->set.forfeits)
    return g_strdup_printf (
        ngettext ("%s drew %s and forfeited %d box to %s.", "%s drew %s and forfeited %d boxes to %s.", boxes), name,
        line.text, boxes, dcb_game_player_name (game, scorer_of (before)));
  if (boxes > 0)
    return g_strdup_printf (ngettext ("%s drew %s and completed %d box.", "%s drew %s and completed %d boxes.", boxes),
                            name, line.text, boxes);
  dcb_position_claims (before, &open_before, rules->words);
  dcb_position_claims (after, &open_after, rules->words);
  if (dcb_lines_any (&open_before, rules->words))
    return g_strdup_printf (_ ("%s drew %s, and left a box unclaimed."), name, line.text);
  if (dcb_lines_any (&open_after, rules->words))
    return g_strdup_printf (_ ("%s drew %s, which opens a box."), name, line.text);
  return g_strdup_printf (_ ("%s drew %s."), name, line.text);
}

/* With what house rules make of it. */
static char *
describe_line (const DcbGame *game, const DcbPosition *before, const DcbMove *move, const char *name)
{
  int cap = dcb_position_cap (before);
  g_autofree char *stroke = NULL;
  DcbPosition after;
  GString *text;
  int boxes, points;

  dcb_position_copy (&after, before);
  dcb_position_apply (&after, move);
  boxes = count_completed (before, &after);
  points = after.score[scorer_of (before)] - before->score[scorer_of (before)];
  stroke = describe_stroke (game, before, &after, name);
  text = g_string_new (stroke);
  if (points != boxes)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("That is worth %d point.", "That is worth %d points.", ABS (points)), points);
  if (after.step == DCB_STEP_OVER && after.lines_left > 0)
    g_string_append_printf (text, " %s", _ ("The race is over."));
  else if (after.step != DCB_STEP_OVER && boxes > 0 && !before->set.forfeits && cap > 0 &&
           before->claimed + boxes >= cap && game->rules->settings.turn_cap != 1)
    g_string_append_printf (text, " %s", _ ("The cap is reached."));
  return g_string_free (text, FALSE);
}

static char *
describe_play (const DcbGame *game, const DcbPosition *before, const DcbMove *play, const char *name)
{
  g_autofree char *cards = dcb_rules_list_cards (game->rules, play->cards, play->n_cards);
  g_autofree char *outcome = NULL;

  if (dcb_position_only_discards (before, play))
    return g_strdup_printf (_ ("%s discarded %s."), name, cards);
  outcome = dcb_position_explain_play (before, play,
                                       dcb_game_player_name (game, dcb_rules_next_seat (game->rules, before->turn)));
  /* Translators: a player, a list of cards, and a sentence on what came of them */
  return g_strdup_printf (play->backed ? _ ("%s played %s, backed by a Force from the hand. %s")
                                       : _ ("%s played %s. %s"),
                          name, cards, outcome);
}

char *
dcb_game_describe_move (const DcbGame *game, const DcbPosition *before, const DcbMove *move)
{
  const char *name = dcb_game_player_name (game, dcb_position_chooser (before));

  switch (move->kind)
    {
    case DCB_MOVE_LINE:
      return describe_line (game, before, move, name);
    case DCB_MOVE_PASS:
      return g_strdup_printf (_ ("%s played no cards."), name);
    case DCB_MOVE_PLAY:
      return describe_play (game, before, move, name);
    default:
      return g_strdup_printf (_ ("%s put %s on the table."), name,
                              dcb_variant_card_name (game->rules->variant, move->cards[0]));
    }
}

static char *
join_or_null (GPtrArray *parts, const char *between)
{
  g_ptr_array_add (parts, NULL);
  return parts->len > 1 ? g_strjoinv (between, (char **) parts->pdata) : NULL;
}

char *
dcb_game_describe_starting_points (const DcbGame *game)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  DcbPosition start;

  dcb_game_position (game, game->root, &start);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (start.score[seat] != 0)
      g_ptr_array_add (sentences, g_strdup_printf (ngettext ("%s starts with %d point.", "%s starts with %d points.",
                                                             ABS (start.score[seat])),
                                                   dcb_game_player_name (game, seat), start.score[seat]));
  return join_or_null (sentences, " ");
}

char *
dcb_game_describe_effects (const DcbGame *game, const DcbPosition *position)
{
  const DcbSettings *settings = &game->rules->settings;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  gboolean drawing = position->step == DCB_STEP_LINE && !dcb_game_is_picking (game);
  int cap = dcb_position_cap (position);

  if (drawing && cap > 0 && settings->turn_cap != 1)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d of %d box this turn", "%d of %d boxes this turn", cap),
                                             position->claimed, cap));
  if (drawing && position->set.owes_line)
    g_ptr_array_add (parts, g_strdup (_ ("A second line is owed")));
  DCB_FOR_EACH_BIT (seat, position->step != DCB_STEP_OVER ? position->shielded : 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("%s is shielded"), dcb_game_player_name (game, (int) seat)));
  return join_or_null (parts, " · ");
}

char *
dcb_rules_describe_reminders (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (settings->goal == DCB_GOAL_FEWEST)
    g_ptr_array_add (parts, g_strdup (_ ("The lowest score wins")));
  if (settings->turn_cap == 1)
    g_ptr_array_add (parts, g_strdup (_ ("A box earns no further line")));
  if (settings->race > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("The game ends at a score of %d"), settings->race));
  return join_or_null (parts, " · ");
}

char *
dcb_game_describe_status (const DcbGame *game, const DcbPosition *position)
{
  g_autofree char *effects = dcb_game_describe_effects (game, position);
  g_autofree char *reminders = dcb_rules_describe_reminders (game->rules);

  return effects != NULL ? g_strjoin (" · ", effects, reminders, NULL) : g_steal_pointer (&reminders);
}

static char *
describe_arrival (const DcbGame *game, const DcbNode *node)
{
  DcbPosition before;

  if (game->setup.n_pool > 0)
    return g_strdup (_ ("The players are still drafting their cards."));
  if (dcb_game_is_picking (game))
    return g_strdup (_ ("The players are still picking their table cards."));
  if (node->parent == NULL)
    {
      g_autofree char *first = g_strdup_printf (_ ("%s draws first."), dcb_game_player_name (game, game->setup.first));
      g_autofree char *points = dcb_game_describe_starting_points (game);
      DcbMove play = dcb_start_play (&game->setup.start);
      g_autofree char *cards = play.n_cards > 0 ? dcb_rules_list_play (game->rules, &play) : NULL;
      /* Translators: %s is cards, such as “North and Force” */
      g_autofree char *against = cards != NULL ? g_strdup_printf (_ ("Played against this turn: %s."), cards) : NULL;

      return g_strjoin (" ", first, against != NULL ? against : points, against != NULL ? points : NULL, NULL);
    }
  dcb_game_position (game, node->parent, &before);
  return dcb_game_describe_move (game, &before, &node->move);
}

char *
dcb_game_describe_node (const DcbGame *game, const DcbNode *node)
{
  g_autofree char *arrival = describe_arrival (game, node);
  g_autofree char *ending = node == game->ended_at ? dcb_game_describe_ending (game) : NULL;

  return g_strjoin (" ", arrival, ending, NULL);
}

char *
dcb_game_display_title (const DcbGame *game)
{
  const char *names[DCB_MAX_PLAYERS] = { NULL };

  if (*game->details[DCB_DETAIL_TITLE] != '\0')
    return g_strdup (game->details[DCB_DETAIL_TITLE]);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    names[seat] = dcb_game_player_name (game, seat);
  if (game->rules->settings.players == 2)
    return g_strdup_printf (_ ("%s vs %s"), names[0], names[1]);
  return dcb_list_words (names, game->rules->settings.players);
}
