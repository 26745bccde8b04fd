#include "dcb-page-words.h"

#include <glib/gi18n.h>

#include "dcb-chain-words.h"
#include "dcb-diagram.h"
#include "dcb-library.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-words.h"

enum
{
  LONGEST_NAME = 24 /* characters, so that the colour is never cut off */
};

char *
dcb_describe_occasion (const DcbGame *game, gboolean with_players)
{
  g_autofree char *players = dcb_game_list_players (game, (1U << game->rules->settings.players) - 1);
  GString *text = g_string_new (NULL);

  if (with_players)
    g_string_append_printf (text, "%s · ", players);
  g_string_append (text, dcb_variant_display_name (game->rules->variant));
  for (int detail = DCB_DETAIL_EVENT; detail >= DCB_DETAIL_DATE; detail--)
    if (*game->details[detail] != '\0')
      g_string_append_printf (text, " · %s", game->details[detail]);
  return g_string_free (text, FALSE);
}

char *
dcb_name_with_colour (const DcbPlayers *players, int seat)
{
  const char *colour = dcb_colour_name (dcb_look_hue (players->colour[seat]));
  glong length = g_utf8_strlen (players->name[seat], -1);
  g_autofree char *start = g_utf8_substring (players->name[seat], 0, MIN (length, LONGEST_NAME));
  g_autofree char *name = g_strconcat (start, length > LONGEST_NAME ? "…" : "", NULL);

  if (g_str_equal (name, colour))
    return g_strdup (colour);
  /* Translators: a player and a colour, as in “Player 1 (Red)” */
  return g_strdup_printf (C_ ("player and colour", "%s (%s)"), name, colour);
}

char *
dcb_describe_seat (const DcbGame *game, const DcbPosition *position, int seat)
{
  const DcbSeatCards *cards = &position->seats[seat];
  g_autofree char *table = dcb_rules_list_cards (game->rules, cards->table, cards->n_table);
  GString *text = g_string_new (NULL);
  int score = position->score[seat];

  g_string_append_printf (text,
                          dcb_position_counts_points (position)
                              ? ngettext ("%s has %d point.", "%s has %d points.", ABS (score))
                              : ngettext ("%s has %d box.", "%s has %d boxes.", score),
                          dcb_game_player_name (game, seat), score);
  if (cards->n_table > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("On the table: %s."), table);
  if (cards->n_hand > 0 && cards->hand[DCB_CARD_UNKNOWN] == 0)
    {
      DcbCard hand[DCB_MAX_DEAL];
      g_autofree char *held = dcb_rules_list_cards (game->rules, hand, dcb_position_list_hand (position, seat, hand));

      g_string_append_printf (g_string_append_c (text, ' '), _ ("In hand: %s."), held);
    }
  return g_string_free (text, FALSE);
}

char *
dcb_describe_situation (const DcbGame *game, const DcbPosition *position, gboolean chains)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  char *status = dcb_game_describe_status (game, position);
  char *count = chains ? dcb_game_describe_chains (game, position) : NULL;

  if (position->set.binds)
    {
      g_autofree char *cards = dcb_rules_list_play (game->rules, &position->set.play);

      /* Translators: %s is a list of the cards that limit the next line */
      g_ptr_array_add (parts, g_strdup_printf (_ ("In force: %s."), cards));
    }
  if (status != NULL)
    g_ptr_array_add (parts, status);
  if (count != NULL)
    g_ptr_array_add (parts, count);
  return parts->len > 0 ? g_strjoinv ("\n", (char **) parts->pdata) : NULL;
}

char *
dcb_describe_mover (const DcbGame *game, const DcbPosition *position)
{
  static const char *const steps[] = { [DCB_STEP_LINE] = N_ ("%s to move."),
                                       [DCB_STEP_CARDS] = N_ ("%s to play cards or pass."),
                                       [DCB_STEP_REFILL] = N_ ("%s to refill.") };

  if (position->step == DCB_STEP_OVER || dcb_game_is_picking (game))
    return NULL;
  return g_strdup_printf (_ (steps[position->step]), dcb_game_player_name (game, dcb_position_chooser (position)));
}

/* Passes and refills go without saying. */
static gboolean
is_quiet (const DcbNode *node)
{
  return node != NULL && node->parent != NULL &&
         (node->move.kind == DCB_MOVE_PASS || node->move.kind == DCB_MOVE_REFILL);
}

static const DcbNode *
last_telling_move (const DcbNode *node)
{
  while (is_quiet (node) && node->parent->parent != NULL)
    node = node->parent;
  return node;
}

char *
dcb_caption_diagram (const DcbGame *game, const DcbNode *node)
{
  g_autofree char *move = node->parent != NULL ? dcb_node_caption (game, last_telling_move (node)) : NULL;
  /* Translators: under a diagram; %s is a move, as in “After 17. c3-d3” */
  g_autofree char *after = move != NULL ? g_strdup_printf (_ ("After %s"), move) : g_strdup (_ ("Start"));
  g_autofree char *mover = NULL;
  DcbPosition position;

  while (node->parent != NULL && is_quiet (node->next))
    node = node->next;
  dcb_game_standing (game, node, &position);
  mover = dcb_describe_mover (game, &position);
  if (mover == NULL || move == NULL)
    return mover != NULL ? g_steal_pointer (&mover) : g_steal_pointer (&after);
  return g_strjoin (" · ", after, mover, NULL);
}

const char *
dcb_no_answer (void)
{
  return _ ("No answer is given.");
}

char *
dcb_turning_point_heading (const DcbGame *game, const DcbNode *node)
{
  g_autofree char *caption = dcb_node_caption (game, node);

  /* Translators: a move and its player, as in “64. b3-c3?? by Blue” */
  return g_strdup_printf (_ ("%s by %s"), caption, dcb_game_player_name (game, node->seat));
}

const char *
dcb_caption_choice (const DcbNode *node, const DcbNode *better)
{
  if (node->move.kind != DCB_MOVE_LINE)
    return _ ("Before the move");
  return better != NULL ? _ ("Before the move: “?” was drawn, and “!” is better")
                        : _ ("Before the move, whose line is lit");
}

const char *
dcb_caption_better_line (void)
{
  return _ ("The better line, numbered in order");
}

const char *
dcb_figures_key (void)
{
  return _ (
      "A move’s figures are its player’s chance of winning after it, and that player’s lead at the end. A move is "
      "dubious “?!”, a mistake “?” or a blunder “??” by the chance that it gives up, on what its player could know. "
      "A fine move has “!”.");
}
