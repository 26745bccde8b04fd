/* Keeps the tail of a double click, or a held key, from acting on what the first half has just put on the screen. */
#pragma once

#include <gtk/gtk.h>

void dcb_tail_guard_install (GtkWindow *window);

/* For when a curtain or a hand has come or gone. It lasts until the next fresh act. */
void dcb_tail_guard_raise (void);
