/* The workshop's card, large, with its name, text, colour and copies. */
#include <glib/gi18n.h>

#include "dcb-card-edits.h"
#include "dcb-card-painter.h"
#include "dcb-card-view.h"
#include "dcb-editor-panels.h"
#include "dcb-number-entry.h"
#include "dcb-picture.h"
#include "dcb-widgets.h"

enum
{
  CARD_WIDTH = 184,
  SWATCH_WIDTH = 18
};

struct _DcbCardFacePanel
{
  DcbPanel parent_instance;
  GtkWidget *picture, *name, *text, *colours, *copies, *id;
  GtkToggleButton *swatches[DCB_CARD_COLOURS];
  DcbCard card;
};

G_DEFINE_FINAL_TYPE (DcbCardFacePanel, dcb_card_face_panel, DCB_TYPE_PANEL)

static void
on_text (DcbCardFacePanel *self, GtkWidget *entry)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    (entry == self->name ? dcb_design_rename_card
                         : dcb_design_set_card_text) (design, self->card, gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
on_swatch (DcbCardFacePanel *self, GtkToggleButton *swatch)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  for (int colour = 0; design != NULL && colour < DCB_CARD_COLOURS; colour++)
    if (self->swatches[colour] == swatch && gtk_toggle_button_get_active (swatch))
      dcb_design_set_card_colour (design, self->card, colour);
}

static void
on_copies (DcbCardFacePanel *self)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));
  g_autofree char *key = design != NULL ? dcb_variant_card_key (dcb_design_get_variant (design), self->card) : NULL;

  if (design != NULL)
    dcb_design_set_value (design, key, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->copies)));
}

/* While the variant has errors, the card keeps its last picture. */
static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbCardFacePanel *self = DCB_CARD_FACE_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbRules *rules = dcb_design_get_rules (design);
  const DcbOwnCard *own = &variant->own[self->card];
  g_autofree char *id = g_strdup_printf (_ ("Files and move lists call it “%s”"), own->id);

  if (rules != NULL)
    adw_bin_set_child (ADW_BIN (self->picture), dcb_card_view_new (rules, self->card, CARD_WIDTH));
  gtk_widget_set_opacity (self->picture, rules != NULL ? 1 : 0.4);
  dcb_entry_show (GTK_EDITABLE (self->name), own->name);
  dcb_entry_show (GTK_EDITABLE (self->text), own->text);
  gtk_toggle_button_set_active (self->swatches[own->colour], TRUE);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->copies), variant->deck[self->card]);
  gtk_label_set_text (GTK_LABEL (self->id), id);
}

void
dcb_card_face_panel_set_card (DcbCardFacePanel *self, DcbCard card)
{
  self->card = card;
}

static gboolean
dcb_card_face_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DCB_CARD_FACE_PANEL (widget)->name);
}

static void
dcb_card_face_panel_class_init (DcbCardFacePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  widget_class->grab_focus = dcb_card_face_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-card-face-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, picture);
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, name);
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, text);
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, colours);
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, copies);
  gtk_widget_class_bind_template_child (widget_class, DcbCardFacePanel, id);
  gtk_widget_class_bind_template_callback (widget_class, on_text);
  gtk_widget_class_bind_template_callback (widget_class, on_copies);
}

static void
paint_swatch (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer colour)
{
  dcb_set_colour (cr, dcb_card_colour (GPOINTER_TO_INT (colour)), 1);
  dcb_path_circle (cr, width / 2, height / 2, MIN (width, height) / 2);
  cairo_fill (cr);
}

static void
add_swatch (DcbCardFacePanel *self, int colour)
{
  GtkWidget *picture = dcb_picture_new (SWATCH_WIDTH, SWATCH_WIDTH, NULL);
  const char *label = _ (dcb_card_colour_labels[colour]);
  GtkWidget *swatch = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "group", self->swatches[0],
                                    "tooltip-text", label, "halign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  dcb_picture_set_painter (DCB_PICTURE (picture), paint_swatch, GINT_TO_POINTER (colour), NULL);
  dcb_widget_set_label (swatch, label);
  g_signal_connect_object (swatch, "toggled", G_CALLBACK (on_swatch), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->colours), swatch);
  self->swatches[colour] = GTK_TOGGLE_BUTTON (swatch);
}

static void
dcb_card_face_panel_init (DcbCardFacePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_number_entry_set_up (self->copies, 0, DCB_MAX_COPIES, FALSE);
  for (int colour = 0; colour < DCB_CARD_COLOURS; colour++)
    add_swatch (self, colour);
}
