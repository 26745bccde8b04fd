#include "dcb-card-rows.h"

#include "dcb-card-view.h"
#include "dcb-flights.h"

enum
{
  IN_FORCE_CARD_WIDTH = 34
};

void
dcb_row_clear (GtkWidget *row)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (row)) != NULL)
    if (GTK_IS_FLOW_BOX (row))
      gtk_flow_box_remove (GTK_FLOW_BOX (row), child);
    else
      gtk_box_remove (GTK_BOX (row), child);
}

static DcbCardView *
add_card (GtkWidget *row, const DcbRules *rules, DcbCard card, int width)
{
  GtkWidget *view = dcb_card_view_new (rules, card, width);

  if (GTK_IS_FLOW_BOX (row))
    gtk_flow_box_append (GTK_FLOW_BOX (row),
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", view, "focusable", FALSE, NULL));
  else
    gtk_box_append (GTK_BOX (row), view);
  return DCB_CARD_VIEW (view);
}

gboolean
dcb_show_cards_in_force (GtkWidget *row, const DcbView *view)
{
  DcbCard cards[DCB_MOST_PLAYED];
  int count = dcb_list_cards_in_force (view, cards);

  dcb_row_clear (row);
  for (int i = 0; i < count; i++)
    add_card (row, view->known.rules, cards[i], IN_FORCE_CARD_WIDTH);
  return count > 0;
}

gboolean
dcb_show_discards (GtkWidget *row, const DcbView *view)
{
  const DcbPosition *known = &view->known;

  dcb_row_clear (row);
  for (int card = 0; card < known->rules->n_kinds; card++)
    if (known->discards[card] > 0)
      {
        g_autofree char *count = g_strdup_printf ("×%d", known->discards[card]);

        dcb_card_view_set_badge (add_card (row, known->rules, card, DCB_CARD_TINY),
                                 known->discards[card] > 1 ? count : NULL);
      }
  return gtk_widget_get_first_child (row) != NULL;
}
