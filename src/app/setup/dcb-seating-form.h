#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

/* Asks whether a person or a computer takes each seat, starting from the last game's players, and then plays. */
void dcb_ask_who_plays (GtkWidget *page, const DcbRules *rules);
