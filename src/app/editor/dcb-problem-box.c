#include "dcb-problem-box.h"

#include "dcb-controls.h"
#include "dcb-design-edits.h"
#include "dcb-problems.h"

enum
{
  NARROWEST_MESSAGE = 40 /* characters; it takes what room there is, but asks for no more */
};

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

static void
add_problem (GtkBox *box, DcbDesign *design, guint index)
{
  const DcbProblem *problem = dcb_design_get_problems (design)->pdata[index];
  GtkWidget *message =
      dcb_box_add_text (box, problem->message, dcb_design_get_rules (design) == NULL ? "error" : "warning");

  g_object_set (message, "hexpand", TRUE, "max-width-chars", NARROWEST_MESSAGE, NULL);
  if (problem->fix != NULL)
    add_fix (box, design, problem->fix_label, index);
}

static void
hide_if_empty (GtkBox *box)
{
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

void
dcb_box_show_problems (GtkBox *box, DcbDesign *design, const char *key)
{
  GPtrArray *problems = dcb_design_get_problems (design);

  dcb_box_clear (box);
  for (guint i = 0; i < problems->len; i++)
    if (key == NULL || g_str_equal (key, ((DcbProblem *) problems->pdata[i])->key))
      add_problem (box, design, i);
  hide_if_empty (box);
}

void
dcb_box_show_first_problem (GtkBox *box, DcbDesign *design, const char *const *keys)
{
  GPtrArray *problems = dcb_design_get_problems (design);
  guint first = 0;

  while (first < problems->len && dcb_design_get_rules (design) != NULL &&
         !g_strv_contains (keys, ((DcbProblem *) problems->pdata[first])->key))
    first++;
  dcb_box_clear (box);
  if (first < problems->len)
    add_problem (box, design, first);
  hide_if_empty (box);
}
