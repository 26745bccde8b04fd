/* A small modal window of labelled rows, with Cancel and one other button. */
#pragma once

#include <adwaita.h>

#define DCB_TYPE_FORM (dcb_form_get_type ())
G_DECLARE_FINAL_TYPE (DcbForm, dcb_form, DCB, FORM, AdwWindow)

/* The form closes on TRUE, and otherwise stays, and shows the error if there is one. */
typedef gboolean (*DcbFormAccept) (gpointer data, GError **error);

/* The intro may be NULL. The form owns the data. Show it with dcb_present_dialog(). */
DcbForm *dcb_form_new (const char *title, const char *intro, const char *button, DcbFormAccept accept, gpointer data,
                       GDestroyNotify free_data);
gpointer dcb_form_get_data (DcbForm *self);

/* Returns the control, which the label also names. */
GtkWidget *dcb_form_add (DcbForm *self, const char *label, GtkWidget *control);
GtkEditable *dcb_form_add_text (DcbForm *self, const char *label, const char *text);

/* For a control that needs the whole width, such as that for text of several lines. */
void dcb_form_add_below (DcbForm *self, const char *label, GtkWidget *control);
GtkTextBuffer *dcb_form_add_paragraphs (DcbForm *self, const char *label, const char *text);

/* Plain text in place of the intro, for what follows from the rows. A screen reader says it. */
void dcb_form_set_intro (DcbForm *self, const char *text);

/* For content that is no list of labelled rows. */
void dcb_form_replace_rows (DcbForm *self, GtkWidget *content);

/* Takes the list. */
GtkDropDown *dcb_form_new_choice (GtkStringList *choices);

/* Removes the rows from that index on. */
void dcb_form_truncate (DcbForm *self, int rows);
