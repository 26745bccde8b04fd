/* Menus take long to build, so these are built when their button is first pressed. */
#pragma once

#include <gtk/gtk.h>

void dcb_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);

/* A page's own items, if it has any, and then those that every page has. */
void dcb_menu_button_offer_main (GtkMenuButton *button, GMenuModel *own);
