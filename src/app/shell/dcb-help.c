#include "dcb-help.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-compat.h"
#include "dcb-library.h"
#include "dcb-paths.h"
#include "dcb-rule-sheet.h"
#include "dcb-widgets.h"

static void
show_standard_rules (GtkWindow *parent)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in ("standard");
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  dcb_help_show_rules (GTK_WIDGET (parent), rules);
}

void
dcb_help_show (GtkWindow *parent, const char *topic)
{
  const char *page = topic != NULL ? topic : "index";
  g_autofree char *folder = dcb_path_of (DCB_PATH_HELP);
  g_autofree char *path = g_strdup_printf ("%s/%s.page", folder, page);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  /* By path, since the viewer does not look in every prefix; but it cannot see a sandbox's paths. */
  g_autofree char *uri = g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS)
                             ? g_strdup_printf ("help:%s/%s", GETTEXT_PACKAGE, page)
                             : g_strconcat ("ghelp:", escaped, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    dcb_show_uri (parent, uri, show_standard_rules);
  else
    show_standard_rules (parent);
}

static void
add_text (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_widget_set_margin_top (label, g_str_equal (style, "title-4") ? 14 : 0);
  gtk_box_append (box, label);
}

void
dcb_help_show_rules (GtkWidget *parent, const DcbRules *rules)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/shell/dcb-help.ui");
  g_autoptr (GPtrArray) sections = dcb_rule_sheet (rules);
  GtkBox *text = GTK_BOX (gtk_builder_get_object (builder, "text"));
  GtkWidget *cards = GTK_WIDGET (gtk_builder_get_object (builder, "cards"));
  GtkWidget *sheet = GTK_WIDGET (gtk_builder_get_object (builder, "sheet"));
  g_autoptr (GString) spoken = g_string_new (NULL);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), dcb_variant_display_name (rules->variant));
  gtk_widget_set_visible (cards, dcb_rules_have_cards (rules));
  for (int card = 0; card < rules->n_kinds; card++)
    if (rules->variant->deck[card] > 0)
      {
        GtkWidget *view = dcb_card_view_new (rules, card, DCB_CARD_MEDIUM);
        g_autofree char *copies = g_strdup_printf ("×%d", rules->variant->deck[card]);
        GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

        gtk_box_append (GTK_BOX (column), view);
        gtk_box_append (GTK_BOX (column), gtk_label_new (copies));
        gtk_flow_box_append (GTK_FLOW_BOX (cards), column);
      }
  for (guint i = 0; i < sections->len; i++)
    {
      const DcbRuleSection *section = sections->pdata[i];

      add_text (text, section->title, "title-4");
      g_string_append_printf (spoken, "%s\n", section->title);
      for (guint j = 0; j < section->sentences->len; j++)
        {
          add_text (text, section->sentences->pdata[j], "body");
          g_string_append_printf (spoken, "%s\n", (const char *) section->sentences->pdata[j]);
        }
    }
  /* Nothing in it takes the focus, so a screen reader says it whole. */
  dcb_widget_set_label (sheet, dcb_variant_display_name (rules->variant));
  dcb_widget_set_description (sheet, spoken->str);
  dcb_present_dialog (parent, GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}
