/* Asking for a file again, once the document portal's loan of it has lapsed. */
#pragma once

#include "dcb-compat.h"

/* Explains why, with the responses "cancel" and "choose", and "save-as" too if `saving`. */
void dcb_ask_about_lapse (GtkWidget *parent, GFile *file, gboolean saving, DcbAnswered answered);

/* The chooser starts where the file was, if that is known. */
void dcb_choose_file_again (GtkWidget *parent, GFile *file, DcbFileChosen chosen);

/* dcb-compat.c. Chooses any file to open; `folder` may be NULL. */
void dcb_choose_file_in (GtkWidget *parent, const char *title, GFile *folder, DcbFileChosen chosen);
