/* The way into the workshop: the variant's own cards, and the ready-made ones. */
#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-card-view.h"
#include "dcb-card-words.h"
#include "dcb-editor-panels.h"
#include "dcb-ready-cards.h"
#include "dcb-widgets.h"

enum
{
  CARD_WIDTH = 106,
  CARD_SHADOW = 3
};

struct _DcbGalleryPanel
{
  DcbPanel parent_instance;
  GtkWidget *own_section, *own, *ready;
};

G_DEFINE_FINAL_TYPE (DcbGalleryPanel, dcb_gallery_panel, DCB_TYPE_PANEL)

/* Takes the label. */
static void
show_tile (GtkWidget *tile, GtkWidget *picture, char *label, const char *description)
{
  gtk_button_set_child (GTK_BUTTON (tile), picture);
  dcb_widget_set_label (tile, label);
  dcb_widget_set_description (tile, description);
  g_free (label);
}

static GtkWidget *
add_tile (GtkWidget *box, const char *action, DcbCard card)
{
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_int32 (card), "action-name", action,
                                  "css-classes", (const char *[]){ "flat", "card-tile", NULL }, NULL);

  gtk_box_append (GTK_BOX (box), tile);
  return tile;
}

static GtkWidget *
blank_picture (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "icon-size",
                                               GTK_ICON_SIZE_LARGE, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Blank Card"), "wrap", TRUE, "max-width-chars", 10, NULL));
  return g_object_new (ADW_TYPE_BIN, "child", box, "width-request", CARD_WIDTH + 2 * CARD_SHADOW, "height-request",
                       (int) (CARD_WIDTH * DCB_CARD_ASPECT), "css-classes", (const char *[]){ "blank-card", NULL },
                       NULL);
}

static void
add_ready_cards (DcbGalleryPanel *self)
{
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();
  g_autoptr (DcbRules) rules = dcb_rules_new (ready, NULL);

  DCB_FOR_EACH_OWN_CARD (card, ready)
    {
      GtkWidget *tile = add_tile (self->ready, "editor.add-card", card);
      g_autofree char *meaning = dcb_rules_explain_card (rules, card);

      if (dcb_parts_equal (&ready->own[card].parts, &(DcbCardParts){ 0 }))
        show_tile (tile, blank_picture (), g_strdup (_ ("Start from a Blank Card")), "");
      else
        show_tile (tile, dcb_card_view_new (rules, card, CARD_WIDTH),
                   g_strdup_printf (_ ("Start from %s"), dcb_variant_card_name (ready, card)), meaning);
    }
}

/* Tiles are kept, so that the focus is still on one when the workshop closes. */
static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbGalleryPanel *self = DCB_GALLERY_PANEL (panel);
  const DcbRules *rules = dcb_design_get_rules (design);
  GtkWidget *tile = gtk_widget_get_first_child (self->own);

  DCB_FOR_EACH_OWN_CARD (card, rules->variant)
    {
      GtkWidget *picture = dcb_card_view_new (rules, card, CARD_WIDTH);
      g_autofree char *meaning = dcb_rules_explain_card (rules, card);
      g_autofree char *copies = g_strdup_printf ("×%d", rules->variant->deck[card]);

      tile = tile != NULL ? tile : add_tile (self->own, "editor.open-card", card);
      dcb_card_view_set_badge (DCB_CARD_VIEW (picture), copies);
      show_tile (tile, picture, g_strdup_printf (_ ("Edit %s"), dcb_variant_card_name (rules->variant, card)), meaning);
      tile = gtk_widget_get_next_sibling (tile);
    }
  for (GtkWidget *next; tile != NULL; tile = next)
    {
      next = gtk_widget_get_next_sibling (tile);
      gtk_box_remove (GTK_BOX (self->own), tile);
    }
  gtk_widget_set_visible (self->own_section, gtk_widget_get_first_child (self->own) != NULL);
}

static void
dcb_gallery_panel_class_init (DcbGalleryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-gallery-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbGalleryPanel, own_section);
  gtk_widget_class_bind_template_child (widget_class, DcbGalleryPanel, own);
  gtk_widget_class_bind_template_child (widget_class, DcbGalleryPanel, ready);
}

static void
dcb_gallery_panel_init (DcbGalleryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_ready_cards (self);
}
