/* Dates as people spell them. */
#pragma once

#include <glib.h>

/* The day's Julian number, as in GDate; 0 if the text names no day, month or year. A month or a year stands for its
 * first day, and the locale says which of two numbers that could be either is the month. */
guint32 dcb_date_parse (const char *text);

/* "2026-12-25". */
char *dcb_date_format (guint32 day);
