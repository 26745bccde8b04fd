#include "dcb-menus.h"

#include <glib/gi18n.h>

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
dcb_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}

void
dcb_menu_button_offer_main (GtkMenuButton *button, GMenuModel *own)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) common = g_menu_new ();

  for (int i = 0; own != NULL && i < g_menu_model_get_n_items (own); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (own, i);

      g_menu_append_item (menu, item);
    }
  g_menu_append (common, _ ("_Preferences"), "app.preferences");
  g_menu_append (common, _ ("_Keyboard Shortcuts"), "app.shortcuts");
  g_menu_append (common, _ ("_Help"), "win.help");
  g_menu_append (common, _ ("_About Dots, Cards and Boxes"), "app.about");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (common));
  dcb_menu_button_offer (button, G_MENU_MODEL (menu));
}
