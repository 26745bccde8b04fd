#pragma once

#include <gtk/gtk.h>

void dcb_shortcuts_show (GtkWindow *parent);
