/* What the table shows while a hand waits for its owner to be alone with it. */
#include "dcb-hand-sheet.h"

#include <glib/gi18n.h>

#include "dcb-wrap-layout.h"

#define WORDS "dcb-sheet-words"

const char *
dcb_sheet_get_words (GtkWidget *sheet)
{
  return g_object_get_data (G_OBJECT (sheet), WORDS);
}

void
dcb_sheet_take_words (GtkWidget *sheet, char *words)
{
  g_object_set_data_full (G_OBJECT (sheet), WORDS, words, g_free);
}

static GtkBuilder *
build (void)
{
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  return gtk_builder_new_from_resource ("/dcb/play/dcb-curtain.ui");
}

GtkWidget *
dcb_curtain_new (const char *heading, const char *owner, DcbErrand errand)
{
  g_autoptr (GtkBuilder) builder = build ();
  g_autofree char *note = g_strdup_printf (_ ("The next screen is for %s alone."), owner);
  g_autofree char *heading_sentence = g_strconcat (heading, ".", NULL);
  GtkWidget *curtain = g_object_new (ADW_TYPE_BIN, "child", gtk_builder_get_object (builder, "column"), "css-classes",
                                     (const char *[]){ "card", "sheet", "curtain", NULL }, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "heading")), heading);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "note")), note);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "cancel")),
                          errand == DCB_ERRAND_BACK || errand == DCB_ERRAND_LOOK);
  dcb_sheet_take_words (curtain,
                        g_strjoin (" ", heading_sentence, note, _ ("Press Tab, then Enter, to show the hand."), NULL));
  return curtain;
}

void
dcb_curtain_take_focus (GtkWidget *curtain)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (curtain)));
}
