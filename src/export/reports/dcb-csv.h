#pragma once

#include <glib.h>

/* Appends anybody's text as a field that stays text in a spreadsheet, and then `end`. */
void dcb_csv_append (GString *out, const char *text, char end);

/* With the byte-order mark without which Excel misreads UTF-8. */
GBytes *dcb_csv_for_spreadsheets (const char *text, gsize length);
