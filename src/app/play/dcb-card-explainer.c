#include "dcb-card-explainer.h"

#include <glib/gi18n.h>

#include "dcb-card-words.h"

static void
show_text (GtkWidget *text)
{
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (text)), text);
}

/* The focus that a card is given as its sheet opens does not count. */
static void
on_pointed (GtkWidget *text, gboolean pointed, GtkWidget *card)
{
  if (pointed && gtk_widget_get_width (card) > 0)
    show_text (text);
}

static gboolean
withhold_tooltip (GtkWidget *control)
{
  g_signal_stop_emission_by_name (control, "query-tooltip");
  return FALSE;
}

void
dcb_explain_card_in (GtkStack *explainer, const DcbRules *rules, DcbCardView *card)
{
  DcbCard kind = dcb_card_view_get_card (card);
  const char *id = dcb_variant_card_id (rules->variant, kind);
  GtkWidget *text = gtk_stack_get_child_by_name (explainer, id);

  if (text == NULL)
    {
      g_autofree char *meaning = dcb_rules_explain_card (rules, kind);
      /* Translators: makes a sentence of what a card does */
      g_autofree char *sentence = g_strdup_printf (C_ ("card", "%s."), meaning);

      text = g_object_new (GTK_TYPE_LABEL, "label", sentence, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                           "justify", GTK_JUSTIFY_CENTER, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END,
                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_stack_add_named (explainer, text, id);
    }
  /* It would say the same over the other cards, unless the designer has added a line. */
  if (*dcb_rules_card_text (rules, kind) == '\0')
    g_signal_connect (gtk_widget_get_first_child (GTK_WIDGET (card)), "query-tooltip", G_CALLBACK (withhold_tooltip),
                      NULL);
  g_signal_connect_object (card, "pointed", G_CALLBACK (on_pointed), text, G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "toggled", G_CALLBACK (show_text), text, G_CONNECT_SWAPPED);
}
