#include "dcb-match-strip.h"

#include "dcb-diagram.h"
#include "dcb-picture.h"
#include "dcb-result-words.h"

enum
{
  MOST_PIPS = 9,
  EMBLEM_SIZE = 14
};

static GtkWidget *
dot_new (const char *style)
{
  return g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "pip", style, NULL }, "valign", GTK_ALIGN_CENTER,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
finished_pip_new (const DcbGame *game, guint winners)
{
  int winner = __builtin_ctz (winners);
  DcbPlayers players;
  GtkWidget *emblem;

  if (winners != dcb_rules_side_of (game->rules, winner))
    return dot_new ("tied");
  dcb_players_from_game (&players, game);
  emblem = dcb_picture_new (EMBLEM_SIZE, EMBLEM_SIZE, NULL);
  dcb_picture_show_emblem (DCB_PICTURE (emblem), players.colour[winner]);
  gtk_widget_set_valign (emblem, GTK_ALIGN_CENTER);
  return emblem;
}

static GtkWidget *
pips_new (const DcbGame *game, const DcbPosition *now)
{
  const DcbMatch *match = &game->match;
  DcbMatchScore score = dcb_match_score (match, game->rules, now);
  int games = score.over ? score.games : dcb_match_count_games (match, game->rules);
  GtkWidget *pips = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  for (int i = 0; i < games && games <= MOST_PIPS; i++)
    {
      guint winners = i < match->n_results ? match->results[i].winners : dcb_position_winners (now);

      gtk_box_append (GTK_BOX (pips), i < score.games ? finished_pip_new (game, winners)
                                                      : dot_new (i == match->n_results ? "current" : NULL));
    }
  return pips;
}

GtkWidget *
dcb_match_strip_new (const DcbGame *game, const DcbPosition *now)
{
  g_autofree char *round = dcb_game_describe_round (game);
  g_autofree char *score = dcb_game_describe_match (game, now);
  g_autofree char *words = now->step == DCB_STEP_OVER ? g_strdup (score) : g_strjoin (" · ", round, score, NULL);
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (strip, "match-strip");
  gtk_box_append (GTK_BOX (strip), pips_new (game, now));
  gtk_box_append (GTK_BOX (strip),
                  g_object_new (GTK_TYPE_LABEL, "label", words, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "lines", 2, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return strip;
}
