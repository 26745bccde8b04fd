#include "dcb-verdict-list.h"

#include <glib/gi18n.h>

#include "dcb-controls.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbVerdictList
{
  GtkBox parent_instance;
  GtkWidget *heading, *list;
};

G_DEFINE_FINAL_TYPE (DcbVerdictList, dcb_verdict_list, GTK_TYPE_BOX)

static const struct
{
  const char *icon, *style, *name;
} tones[] = {
  [DCB_TONE_GOOD] = { "object-select-symbolic", "success", N_ ("Good") },
  [DCB_TONE_NEUTRAL] = { "dialog-information-symbolic", "dim-label", N_ ("Note") },
  [DCB_TONE_BAD] = { "dialog-warning-symbolic", "warning", N_ ("Worth changing") },
};

static GtkListBoxRow *
add_row (DcbVerdictList *self)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL), *icon = gtk_image_new ();
  GtkWidget *dispute = g_object_new (GTK_TYPE_LABEL, "label", _ ("Disputed"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (dispute, "dispute");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), dispute);
  g_object_set_data (G_OBJECT (row), "dispute", dispute);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  g_object_set_data (G_OBJECT (row), "icon", icon);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  dcb_widget_mend_toolkit (row);
  gtk_list_box_append (GTK_LIST_BOX (self->list), row);
  return GTK_LIST_BOX_ROW (row);
}

static void
show_finding (GtkWidget *row, const DcbBalanceFinding *finding)
{
  GtkWidget *icon = g_object_get_data (G_OBJECT (row), "icon");
  g_autofree char *details = dcb_finding_explain (finding);
  g_autofree char *description =
      g_strjoin ("\n", _ (tones[finding->tone].name), details, finding->disputed ? _ ("Disputed") : NULL, NULL);
  /* The panel names the players once, but for those of another trial or level. */
  gboolean own_players =
      finding->by_check || finding->subject == DCB_MEASURE_SKILL || finding->subject == DCB_MEASURE_CARDLESS;
  g_autofree char *brief = g_strjoin (". ", finding->detail, finding->others, NULL);
  g_autofree char *help = g_strjoin ("\n", dcb_measure_help (finding->measure), finding->source, NULL);

  g_object_set (row, "title", finding->headline, "subtitle", own_players ? details : brief, NULL);
  dcb_widget_set_cheap_tooltip (row, finding->source != NULL ? help : NULL);
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (row), "dispute"), finding->disputed);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), tones[finding->tone].icon);
  gtk_widget_set_css_classes (icon, (const char *[]){ tones[finding->tone].style, NULL });
  dcb_widget_set_cheap_tooltip (icon, _ (tones[finding->tone].name));
  dcb_widget_set_label (icon, _ (tones[finding->tone].name));
  dcb_widget_set_label (row, finding->headline);
  dcb_widget_set_description (row, description);
}

void
dcb_verdict_list_show (DcbVerdictList *self, GPtrArray *findings, const char *heading)
{
  int count = findings != NULL ? (int) findings->len : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  dcb_label_show (self->heading, heading);
  dcb_widget_set_label (self->list, heading != NULL ? heading : _ ("Verdicts"));
  dcb_list_truncate (GTK_LIST_BOX (self->list), count);
  for (int i = 0; i < count; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), i);

      show_finding (GTK_WIDGET (row != NULL ? row : add_row (self)), findings->pdata[i]);
    }
}

static void
dcb_verdict_list_class_init (DcbVerdictListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-verdict-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbVerdictList, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbVerdictList, list);
}

static void
dcb_verdict_list_init (DcbVerdictList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
