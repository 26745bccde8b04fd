#include "dcb-result-sheet.h"

#include <glib/gi18n.h>

#include "dcb-diagram.h"
#include "dcb-match-strip.h"
#include "dcb-next-game.h"
#include "dcb-picture.h"
#include "dcb-result-words.h"

enum
{
  EMBLEM_SIZE = 24
};

static gpointer
part (GtkBuilder *builder, const char *name)
{
  return gtk_builder_get_object (builder, name);
}

static char *
make_heading (const DcbGame *game, guint winners, gboolean of_match)
{
  g_autofree char *names = dcb_game_list_players (game, winners);
  int count = __builtin_popcount (winners);

  if (winners == dcb_rules_all_seats (game->rules))
    return g_strdup (of_match ? _ ("The Match Is a Tie") : _ ("It’s a Tie"));
  /* The emblems say who, where so many names would not fit. */
  if (count > 2)
    return g_strdup (of_match ? _ ("The Match Is Shared") : _ ("The Win Is Shared"));
  if (of_match)
    return g_strdup_printf (count == 1 ? _ ("%s Wins the Match") : _ ("%s Win the Match"), names);
  return g_strdup_printf (count == 1 ? _ ("%s Wins") : _ ("%s Win"), names);
}

static void
show_winners (GtkBuilder *builder, const DcbGame *game, guint winners, gboolean of_match)
{
  g_autofree char *heading = make_heading (game, winners, of_match);
  DcbPlayers players;

  gtk_label_set_text (part (builder, "heading"), heading);
  dcb_players_from_game (&players, game);
  DCB_FOR_EACH_BIT (seat, winners != dcb_rules_all_seats (game->rules) ? winners : 0)
    {
      GtkWidget *emblem = dcb_picture_new (EMBLEM_SIZE, EMBLEM_SIZE, NULL);

      dcb_picture_show_emblem (DCB_PICTURE (emblem), players.colour[seat]);
      gtk_box_append (part (builder, "emblems"), emblem);
    }
}

static char *
describe_game (const DcbGame *game, const DcbPosition *end)
{
  g_autofree char *reason = dcb_game_describe_ending (game);
  g_autofree char *score = dcb_position_format_score (end);
  g_autofree char *sentence =
      g_strdup_printf (reason != NULL ? _ ("The score was %s.") : _ ("The final score is %s."), score);

  return reason != NULL ? g_strjoin (" ", reason, sentence, NULL) : g_steal_pointer (&sentence);
}

/* Under the match's own heading. */
static char *
describe_last_game (const DcbGame *game, const DcbPosition *end)
{
  g_autofree char *result = dcb_game_describe_result (game, end);

  /* Translators: %s is a result such as "Red won, 14–11" */
  return g_strdup_printf (_ ("Last game: %s"), result);
}

static void
show_next (GtkBuilder *builder, const DcbGame *game)
{
  gboolean goes_on = dcb_game_match_goes_on (game);
  gboolean swaps = goes_on && dcb_match_repeats_deal (&game->match, game->rules);
  g_autoptr (DcbGame) swapped = dcb_game_swap_seats (game, NULL);
  g_autofree char *starter = g_strdup_printf (swaps ? _ ("Next: the same deal with the seats swapped. %s starts.")
                                                    : _ ("%s starts the next game."),
                                              dcb_game_player_name (game, dcb_game_next_starter (game)));

  gtk_label_set_text (part (builder, "starter"), starter);
  gtk_button_set_label (part (builder, "next"), goes_on ? _ ("Next Game") : _ ("Rematch"));
  gtk_widget_set_visible (part (builder, "swap"), swapped != NULL && !goes_on);
}

GtkWidget *
dcb_result_sheet_new (DcbSession *session)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/evening/dcb-result-sheet.ui");
  const DcbGame *game = dcb_session_game (session);
  gboolean in_match = game->match.kind != DCB_MATCH_NONE;
  g_autofree char *outcome = NULL;
  DcbMatchScore score;
  DcbView view;

  dcb_session_view (session, &view);
  score = dcb_match_score (&game->match, game->rules, &view.known);
  score.over &= in_match;
  outcome = score.over ? describe_last_game (game, &view.known) : describe_game (game, &view.known);
  show_winners (builder, game, score.over ? score.leaders : dcb_position_winners (&view.known), score.over);
  gtk_label_set_text (part (builder, "outcome"), outcome);
  if (in_match)
    gtk_box_insert_child_after (part (builder, "words"), dcb_match_strip_new (game, &view.known),
                                part (builder, "outcome"));
  show_next (builder, game);
  gtk_widget_set_visible (part (builder, "starter"), !score.over);
  /* The builder holds the sheet only until it is freed. */
  return g_object_new (ADW_TYPE_BIN, "child", part (builder, "sheet"), NULL);
}
