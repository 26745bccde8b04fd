#include "dcb-panel.h"

enum
{
  LONGEST_CHOICE = 24
};

typedef struct
{
  DcbDesign *design;
  gboolean stale, refreshing;
} DcbPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbPanel, dcb_panel, ADW_TYPE_BIN)

void
dcb_panel_refresh (gpointer panel)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);
  DcbPanelClass *klass = DCB_PANEL_GET_CLASS (panel);
  gboolean possible = !klass->needs_rules || dcb_design_get_rules (priv->design) != NULL;

  gtk_widget_set_sensitive (panel, possible);
  gtk_widget_set_opacity (panel, possible ? 1 : 0.4);
  priv->stale = !possible || !gtk_widget_get_mapped (panel);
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
    dcb_panel_refresh (widget);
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
dcb_panel_set_design (gpointer panel, DcbDesign *design)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);

  priv->design = g_object_ref (design);
  g_signal_connect_object (design, "changed", G_CALLBACK (dcb_panel_refresh), panel, G_CONNECT_SWAPPED);
  dcb_panel_refresh (panel);
}

DcbDesign *
dcb_panel_get_design (gpointer panel)
{
  return ((DcbPanelPrivate *) dcb_panel_get_instance_private (panel))->design;
}

gboolean
dcb_panel_is_refreshing (gpointer panel)
{
  DcbPanelPrivate *priv = dcb_panel_get_instance_private (panel);

  return priv->refreshing || priv->design == NULL;
}

void
dcb_entry_show (gpointer entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

GtkWidget *
dcb_box_add_text (gpointer box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return label;
}

void
dcb_box_clear (gpointer box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    gtk_box_remove (box, child);
}

gboolean
dcb_drop_down_show (gpointer drop_down, GPtrArray *labels)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
  guint listed = g_list_model_get_n_items (model);
  gboolean same = listed == labels->len;

  for (guint i = 0; same && i < listed; i++)
    same = g_str_equal (labels->pdata[i], gtk_string_list_get_string (GTK_STRING_LIST (model), i));
  if (!same)
    gtk_string_list_splice (GTK_STRING_LIST (model), 0, listed, (const char *const *) labels->pdata);
  return !same;
}

char *
dcb_text_brief (const char *text)
{
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, LONGEST_CHOICE));

  return g_strdelimit (g_strconcat (start, length > LONGEST_CHOICE ? "…" : "", NULL), "\r\n", ' ');
}
