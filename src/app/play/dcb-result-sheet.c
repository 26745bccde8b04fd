#include "dcb-result-sheet.h"

#include <glib/gi18n.h>

#include "dcb-picture.h"
#include "dcb-reasons.h"

static char *
make_heading (const DcbPosition *position, const DcbPlayers *players)
{
  guint winners = dcb_position_winners (position);
  const char *names[DCB_MAX_PLAYERS];
  g_autofree char *list = NULL;
  int count = 0;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    if (winners >> seat & 1)
      names[count++] = players->name[seat];
  if (count == position->rules->settings.players)
    return g_strdup (_ ("It’s a Tie"));
  list = dcb_list_words (names, count);
  return g_strdup_printf (count == 1 ? _ ("%s Wins") : _ ("%s Win"), list);
}

GtkWidget *
dcb_result_sheet_new (const DcbView *view, const DcbPlayers *players)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/play/dcb-result-sheet.ui");
  g_autofree char *heading = make_heading (&view->known, players);
  GtkBox *standings = GTK_BOX (gtk_builder_get_object (builder, "standings"));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "heading")), heading);
  for (int seat = 0; seat < view->known.rules->settings.players; seat++)
    {
      g_autofree char *score = g_strdup_printf ("%d", view->known.score[seat]);
      GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
      GtkWidget *emblem = dcb_picture_new (20, 20, players->name[seat]);

      dcb_picture_show_emblem (DCB_PICTURE (emblem), players->colour[seat]);
      gtk_box_append (GTK_BOX (entry), emblem);
      gtk_box_append (GTK_BOX (entry), gtk_label_new (score));
      gtk_widget_add_css_class (entry, "title-4");
      gtk_box_append (standings, entry);
    }
  /* The builder holds the sheet only until it is freed. */
  return g_object_new (ADW_TYPE_BIN, "child", gtk_builder_get_object (builder, "sheet"), NULL);
}
