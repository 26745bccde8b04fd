#include "dcb-panel.h"

#include <glib/gi18n.h>

#include "dcb-window.h"

typedef struct
{
  DcbDesign *design;
  gboolean stale, refreshing;
} DcbPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbPanel, dcb_panel, ADW_TYPE_BIN)

void
dcb_panel_refresh (DcbPanel *panel)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);
  DcbPanelClass *klass = DCB_PANEL_GET_CLASS (panel);
  gboolean possible = !klass->needs_rules || dcb_design_get_rules (priv->design) != NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (panel), possible);
  gtk_widget_set_opacity (GTK_WIDGET (panel), possible ? 1 : 0.4);
  priv->stale = !possible || !gtk_widget_get_mapped (GTK_WIDGET (panel));
  if (priv->stale || klass->refresh == NULL)
    return;
  priv->refreshing = TRUE;
  klass->refresh (panel, priv->design);
  priv->refreshing = FALSE;
}

static void
dcb_panel_map (GtkWidget *widget)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (DCB_PANEL (widget));

  GTK_WIDGET_CLASS (dcb_panel_parent_class)->map (widget);
  if (priv->stale)
    dcb_panel_refresh (DCB_PANEL (widget));
}

static void
dcb_panel_finalize (GObject *object)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (DCB_PANEL (object));

  g_clear_object (&priv->design);
  G_OBJECT_CLASS (dcb_panel_parent_class)->finalize (object);
}

static void
dcb_panel_class_init (DcbPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_panel_finalize;
  GTK_WIDGET_CLASS (klass)->map = dcb_panel_map;
}

static void
dcb_panel_init (DcbPanel *self)
{
}

void
dcb_panel_set_design (DcbPanel *panel, DcbDesign *design)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);

  priv->design = g_object_ref (design);
}

DcbDesign *
dcb_panel_get_design (DcbPanel *panel)
{
  return ((DcbPanelPrivate *) dcb_panel_get_instance_private (panel))->design;
}

gboolean
dcb_panel_is_refreshing (DcbPanel *panel)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);

  return priv->refreshing || priv->design == NULL;
}

DcbDesign *
dcb_panel_edited_design (DcbPanel *panel)
{
  return !dcb_panel_is_refreshing (panel) && gtk_widget_get_mapped (GTK_WIDGET (panel)) ? dcb_panel_get_design (panel)
                                                                                        : NULL;
}

void
dcb_panel_take_rules (DcbPanel *panel, const DcbVariant *variant)
{
  DcbDesign *design = dcb_panel_edited_design (panel);

  if (design == NULL || dcb_design_has_rules_of (design, variant))
    return;
  dcb_design_take_rules (design, variant);
  dcb_window_toast (GTK_WIDGET (panel), _ ("Your variant has these rules now. Undo takes them back."));
}
