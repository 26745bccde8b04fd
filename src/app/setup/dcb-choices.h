/* A menu whose choices have a picture or a line of explanation. It is built as it opens. */
#pragma once

#include <gtk/gtk.h>

/* Gives the button a new, empty menu. `intro` may be NULL. */
GtkBox *dcb_choices_begin (GtkMenuButton *button, const char *intro);

typedef struct
{
  const char *title;
  const char *detail; /* this and the picture may be NULL */
  GtkWidget *picture;
  gboolean current;
  const char *action;
  GVariant *target;
} DcbMenuChoice;

/* Returns the choice's row, which has room for another button. */
GtkBox *dcb_choices_add (GtkBox *choices, const DcbMenuChoice *choice);
