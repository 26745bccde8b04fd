#include "dcb-game-row.h"

#include <glib/gi18n.h>

#include "dcb-reasons.h"
#include "dcb-scorecard.h"
#include "dcb-widgets.h"

enum
{
  THUMBNAIL = 56
};

/* Unlike a label, it lays out no text to know its size. */
static GtkInscription *
add_label (GtkBox *box, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                                   "nat-chars", 20, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_INSCRIPTION (label);
}

void
dcb_game_row_init (DcbGameRow *row)
{
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                "hexpand", TRUE, "spacing", 1, NULL);

  *row = (DcbGameRow){ gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12), dcb_picture_new (THUMBNAIL, THUMBNAIL, NULL) };
  row->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", THUMBNAIL / 2,
                               "width-request", THUMBNAIL, "height-request", THUMBNAIL, "visible", FALSE, NULL);
  /* If it could take the focus, its row never would, and Enter would delete instead of open. */
  row->bin = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                           GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
  row->title = add_label (words, "heading");
  row->facts = add_label (words, "dim-label");
  dcb_widget_set_label (row->bin, _ ("Delete Game"));
  gtk_box_append (GTK_BOX (row->box), row->picture);
  gtk_box_append (GTK_BOX (row->box), row->warning);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (words));
  gtk_box_append (GTK_BOX (row->box), row->bin);
}

static char *
describe (const DcbCollected *entry)
{
  g_autofree char *players = NULL;

  if (entry->error != NULL)
    return g_strdup (_ ("This file cannot be read. Open it to see why."));
  if (strstr (entry->title, entry->names[0]) == NULL || strstr (entry->title, entry->names[1]) == NULL)
    players = dcb_list_words ((const char *const *) entry->names, entry->end.known.rules->settings.players);
  if (dcb_scorecard_is_analysed (dcb_collected_scorecard (entry)))
    return g_strjoin (" · ", entry->date, entry->variant, entry->result, C_ ("a game", "Analysed"), players, NULL);
  return g_strjoin (" · ", entry->date, entry->variant, entry->result, players, NULL);
}

/* NULL for none. */
static char *
describe_finds (const DcbCollected *entry, const DcbGameSearch *search)
{
  const DcbCollectedComment *comment = dcb_game_search_comment (search, entry);
  GString *text = g_string_new (NULL);

  if (comment != NULL)
    {
      g_autofree char *quote = dcb_game_search_quote (search, comment);

      if (comment->number > 0)
        /* Translators: where a search matched, and the words of the comment there */
        g_string_printf (text, _ ("Move %d: “%s”"), comment->number, quote);
      else
        g_string_printf (text, _ ("At the start: “%s”"), quote);
    }
  for (char **tag = entry->tags; *tag != NULL; tag++)
    g_string_append_printf (text, "%s#%s", text->len > 0 ? "  " : "", *tag);
  return g_string_free (text, text->len == 0);
}

static void
show_finds (DcbGameRow *row, const char *finds)
{
  if (row->finds == NULL && finds != NULL)
    {
      row->finds = add_label (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (row->facts))), "accent");
      gtk_widget_add_css_class (GTK_WIDGET (row->finds), "caption");
    }
  if (row->finds == NULL)
    return;
  gtk_inscription_set_text (row->finds, finds != NULL ? finds : "");
  gtk_widget_set_visible (GTK_WIDGET (row->finds), finds != NULL);
}

/* The check only shows: a click anywhere on the row, or Space, is what selects it. */
static void
show_state (DcbGameRow *row, GtkWidget *slot, DcbGameRowState state)
{
  if (row->check == NULL && state != DCB_ROW_PLAIN)
    {
      row->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "can-focus", FALSE, "can-target", FALSE, "valign",
                                 GTK_ALIGN_CENTER, NULL);
      dcb_widget_set_label (GTK_WIDGET (row->check), _ ("Selected"));
      gtk_box_prepend (GTK_BOX (row->box), GTK_WIDGET (row->check));
    }
  if (row->check == NULL)
    return;
  gtk_check_button_set_active (row->check, state == DCB_ROW_SELECTED);
  gtk_widget_set_visible (GTK_WIDGET (row->check), state != DCB_ROW_PLAIN);
  gtk_widget_set_visible (row->bin, state == DCB_ROW_PLAIN);
  dcb_widget_set_style (slot, "chosen", state == DCB_ROW_SELECTED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (slot), GTK_ACCESSIBLE_STATE_SELECTED, state == DCB_ROW_SELECTED, -1);
}

void
dcb_game_row_fill (DcbGameRow *row, GtkWidget *slot, const DcbCollected *entry, const DcbGameSearch *search,
                   DcbGameRowState state)
{
  g_autofree char *facts = describe (entry), *finds = describe_finds (entry, search);
  g_autofree char *name = g_strjoin (" · ", entry->title, facts, finds, NULL);

  gtk_inscription_set_text (row->title, entry->title);
  gtk_inscription_set_text (row->facts, facts);
  show_finds (row, finds);
  show_state (row, slot, state);
  dcb_widget_set_label (slot, name);
  gtk_widget_set_visible (row->warning, entry->error != NULL);
  gtk_widget_set_visible (row->picture, entry->error == NULL);
  gtk_widget_queue_draw (row->picture);
}
