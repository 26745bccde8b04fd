/* Filling plain controls with text. */
#pragma once

#include <gtk/gtk.h>

/* Sets an entry's text unless it has it already, which would move the cursor. */
void dcb_entry_show (GtkEditable *entry, const char *text);

/* Sets a label's text, or with NULL hides it. */
void dcb_label_show (GtkWidget *label, const char *text);

/* A wrapping label of plain text at the end of a box. The style class may be NULL. */
GtkWidget *dcb_box_add_text (GtkBox *box, const char *text, const char *style);
void dcb_box_clear (GtkBox *box);

/* Removes a list box's rows after the first so many. */
void dcb_list_truncate (GtkListBox *list, int rows);

/* Sets a drop-down's choices, a NULL-terminated array, unless it has them already. Returns whether it did. */
gboolean dcb_drop_down_show (GtkDropDown *drop_down, GPtrArray *labels);

/* A user's text cut short, for a control that cannot do so itself. */
char *dcb_text_brief (const char *text);

/* Before a widget is moved to another parent. Returns a reference to what had the focus inside it, or NULL. */
GtkWidget *dcb_widget_release_focus (GtkWidget *widget);
