#include "dcb-choices.h"

#include "dcb-widgets.h"

enum
{
  MOST_HEIGHT = 400,
  MOST_CHARACTERS = 26,
  BESIDE_A_PICTURE = 19
};

static GtkWidget *
text_new (const char *text, const char *style, int characters)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "width-chars", MIN ((int) g_utf8_strlen (text, -1), characters), "max-width-chars", characters,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

GtkBox *
dcb_choices_begin (GtkMenuButton *button, const char *intro)
{
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *port = g_object_new (GTK_TYPE_VIEWPORT, "child", choices, "scroll-to-focus", TRUE, NULL);
  GtkWidget *area = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", port, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "propagate-natural-height", TRUE, "max-content-height",
                                  (int) (MOST_HEIGHT * dcb_widget_text_scale (GTK_WIDGET (button))), NULL);

  gtk_widget_add_css_class (choices, "choices");
  if (intro != NULL)
    gtk_box_append (GTK_BOX (choices), text_new (intro, "dim-label", MOST_CHARACTERS));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", area, NULL));
  return GTK_BOX (choices);
}

static void
close_menu (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

GtkBox *
dcb_choices_add (GtkBox *choices, const DcbMenuChoice *choice)
{
  int characters = choice->picture != NULL ? BESIDE_A_PICTURE : MOST_CHARACTERS;
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);

  if (choice->picture != NULL)
    gtk_box_append (face, choice->picture);
  gtk_box_append (face, GTK_WIDGET (words));
  gtk_box_append (face, g_object_new (GTK_TYPE_IMAGE, "icon-name", choice->current ? "object-select-symbolic" : NULL,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (words, text_new (choice->title, NULL, characters));
  if (choice->detail != NULL)
    gtk_box_append (words, text_new (choice->detail, "choice-detail", characters));
  dcb_widget_set_label (button, choice->title);
  dcb_widget_set_description (button, choice->detail);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), choice->target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), choice->action);
  g_signal_connect (button, "clicked", G_CALLBACK (close_menu), NULL);
  gtk_box_append (row, button);
  gtk_box_append (choices, GTK_WIDGET (row));
  return row;
}
