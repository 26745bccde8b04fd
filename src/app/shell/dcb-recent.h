/* The recent files. One that the document portal lends is known by where it really was, which outlasts the loan. */
#pragma once

#include <gio/gio.h>

/* Puts it first, in place of any earlier address of the same file. */
void dcb_recent_add (GFile *file);
void dcb_recent_remove (GFile *file);

/* The folder that the user knows it by, or NULL. It asks only the settings. */
GFile *dcb_recent_get_folder (GFile *file);
