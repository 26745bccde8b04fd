#include "dcb-problem-box.h"

#include "dcb-controls.h"
#include "dcb-design-edits.h"
#include "dcb-problems.h"

static void
on_fix (GObject *button, DcbDesign *design)
{
  dcb_design_fix (design, GPOINTER_TO_UINT (g_object_get_data (button, "problem")));
}

static void
add_fix (GtkBox *box, DcbDesign *design, const char *label, guint problem)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  g_object_set_data (G_OBJECT (button), "problem", GUINT_TO_POINTER (problem));
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_fix), design, 0);
  gtk_box_append (box, button);
}

void
dcb_box_show_problems (GtkBox *box, DcbDesign *design, const char *key)
{
  GPtrArray *problems = dcb_design_get_problems (design);
  gboolean errors = dcb_design_get_rules (design) == NULL;

  dcb_box_clear (box);
  for (guint i = 0; i < problems->len; i++)
    {
      const DcbProblem *problem = problems->pdata[i];

      if (key != NULL ? !g_str_equal (key, problem->key) : !errors || i > 0)
        continue;
      gtk_widget_set_hexpand (dcb_box_add_text (box, problem->message, errors ? "error" : "warning"), TRUE);
      if (problem->fix != NULL)
        add_fix (box, design, problem->fix_label, i);
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}
