/* Painting the board's shape, its starting lines, and the regions of the variant's own cards. */
#include <glib/gi18n.h>

#include "dcb-board-view.h"
#include "dcb-card-view.h"
#include "dcb-editor-panels.h"

/* Any built-in card stands for the board itself in the design's edits. */
enum
{
  THE_BOARD = DCB_BUILT_IN_CARDS - 1
};

struct _DcbPaintPanel
{
  DcbPanel parent_instance;
  GtkWidget *subject, *hint, *board, *card_tools, *card, *name;
  DcbCard chosen;
};

G_DEFINE_FINAL_TYPE (DcbPaintPanel, dcb_paint_panel, DCB_TYPE_PANEL)

static void
list_subjects (DcbPaintPanel *self, const DcbVariant *variant)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (names, g_strdup (_ ("The Board’s Shape")));
  for (int card = DCB_BUILT_IN_CARDS; card < variant->n_kinds; card++)
    g_ptr_array_add (names, dcb_text_brief (dcb_variant_card_name (variant, card)));
  dcb_drop_down_show (GTK_DROP_DOWN (self->subject), names);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->subject), self->chosen - THE_BOARD);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbPaintPanel *self = DCB_PAINT_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbRules *rules = dcb_design_get_rules (design);
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  DcbOverlay overlay = { 0 };

  if (self->chosen >= variant->n_kinds)
    self->chosen = THE_BOARD;
  list_subjects (self, variant);
  overlay.previewing = self->chosen != THE_BOARD;
  gtk_widget_set_visible (self->card_tools, overlay.previewing);
  gtk_label_set_text (
      GTK_LABEL (self->hint),
      overlay.previewing
          ? _ ("Click or sweep over the lines that this card leaves, or over boxes for all four sides. The paint keeps its place from a1 when the board is resized.")
          : _ ("Click a box to cut it out of the board, or a line to have it drawn at the start. Click again to take it back."));
  if (overlay.previewing)
    {
      overlay.preview = dcb_grid_move_lines (&dcb_largest_grid, &variant->own[self->chosen].region, &grid);
      dcb_entry_show (GTK_EDITABLE (self->name), variant->own[self->chosen].name);
      adw_bin_set_child (ADW_BIN (self->card),
                         rules != NULL ? dcb_card_view_new (rules, self->chosen, DCB_CARD_LARGE) : NULL);
    }
  dcb_board_view_show_variant (DCB_BOARD_VIEW (self->board), variant, &overlay);
}

static void
choose (DcbPaintPanel *self, DcbCard card)
{
  self->chosen = MAX (card, THE_BOARD);
  dcb_panel_refresh (DCB_PANEL (self));
}

void
dcb_paint_panel_edit_card (DcbPaintPanel *self, DcbCard card)
{
  choose (self, card);
  gtk_widget_grab_focus (self->name);
}

static void
on_subject (DcbPaintPanel *self)
{
  if (!dcb_panel_is_refreshing (DCB_PANEL (self)))
    choose (self, THE_BOARD + gtk_drop_down_get_selected (GTK_DROP_DOWN (self->subject)));
}

static void
on_name (DcbPaintPanel *self)
{
  if (!dcb_panel_is_refreshing (DCB_PANEL (self)) && self->chosen != THE_BOARD)
    dcb_design_rename_card (dcb_panel_get_design (DCB_PANEL (self)), self->chosen,
                            gtk_editable_get_text (GTK_EDITABLE (self->name)));
}

static void
on_line (DcbPaintPanel *self, DcbLine line)
{
  dcb_design_toggle_line (dcb_panel_get_design (DCB_PANEL (self)), self->chosen, line);
}

static void
on_box (DcbPaintPanel *self, int box)
{
  dcb_design_toggle_box (dcb_panel_get_design (DCB_PANEL (self)), self->chosen, box);
}

static void
on_clear (DcbPaintPanel *self)
{
  dcb_design_clear (dcb_panel_get_design (DCB_PANEL (self)), self->chosen);
}

static void
on_remove (DcbPaintPanel *self)
{
  DcbCard card = self->chosen;

  self->chosen = THE_BOARD;
  if (card != THE_BOARD)
    dcb_design_remove_card (dcb_panel_get_design (DCB_PANEL (self)), card);
}

static void
dcb_paint_panel_class_init (DcbPaintPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-paint-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, subject);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, board);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, card_tools);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, card);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, name);
  gtk_widget_class_bind_template_callback (widget_class, on_subject);
  gtk_widget_class_bind_template_callback (widget_class, on_name);
  gtk_widget_class_bind_template_callback (widget_class, on_line);
  gtk_widget_class_bind_template_callback (widget_class, on_box);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
dcb_paint_panel_init (DcbPaintPanel *self)
{
  self->chosen = THE_BOARD;
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_board_view_set_mode (DCB_BOARD_VIEW (self->board), DCB_BOARD_MODE_EDIT);
}
