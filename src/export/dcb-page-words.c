#include "dcb-page-words.h"

#include <glib/gi18n.h>

#include "dcb-diagram.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"

char *
dcb_describe_seats (const DcbGame *game, const DcbNode *node, int shown)
{
  GString *text = g_string_new (NULL);
  DcbPosition position;

  dcb_game_position (game, node, &position);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &position.seats[seat];
      g_autofree char *table = dcb_rules_list_cards (game->rules, cards->table, cards->n_table);
      const char *name = dcb_game_player_name (game, seat);
      int score = position.score[seat];

      g_string_append (text, seat > 0 ? "\n" : "");
      g_string_append_printf (text,
                              dcb_position_counts_points (&position)
                                  ? ngettext ("%s has %d point.", "%s has %d points.", ABS (score))
                                  : ngettext ("%s has %d box.", "%s has %d boxes.", score),
                              name, score);
      if (cards->n_table > 0)
        g_string_append_printf (g_string_append_c (text, ' '), _ ("On the table: %s."), table);
      if (seat == shown && cards->n_hand > 0 && cards->hand[DCB_CARD_UNKNOWN] == 0)
        {
          DcbCard hand[DCB_MAX_DEAL];
          g_autofree char *held =
              dcb_rules_list_cards (game->rules, hand, dcb_position_list_hand (&position, seat, hand));

          g_string_append_printf (g_string_append_c (text, ' '), _ ("In hand: %s."), held);
        }
    }
  return g_string_free (text, FALSE);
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
