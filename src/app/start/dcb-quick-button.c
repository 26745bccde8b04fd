#include "dcb-quick-button.h"

#include <glib/gi18n.h>

#include "dcb-player.h"
#include "dcb-preferences.h"
#include "dcb-seating.h"
#include "dcb-widgets.h"

typedef struct
{
  int colours[2];
  gboolean with_computer;
} Pair;

/* A disc for a person, and a screen on its foot for a computer. */
static void
paint_pair (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer data)
{
  const DcbTheme *light = dcb_theme_get (DCB_THEME_LIGHT);
  const Pair *pair = data;
  double radius = width * 0.235, y = height / 2;

  for (int seat = 0; seat < 2; seat++)
    {
      gboolean screen = seat == 1 && pair->with_computer;
      double x = seat == 0 ? radius : width - radius;

      dcb_set_colour (cr, light->card, 1);
      if (screen)
        {
          y -= radius * 0.2;
          dcb_path_rounded (cr, (DcbRect){ x - radius, y - radius * 0.8, 2 * radius, radius * 1.6 }, radius / 5);
          dcb_path_rounded (cr, (DcbRect){ x - radius / 2, y + radius * 0.95, radius, radius / 4 }, radius / 8);
        }
      else
        dcb_path_circle (cr, x, y, radius);
      cairo_fill (cr);
      dcb_paint_emblem (cr, light, pair->colours[seat], x, y, radius * (screen ? 0.55 : 0.65));
    }
}

void
dcb_quick_button_show (GtkWidget *button, DcbPicture *picture, GtkLabel *names, gboolean with_computer)
{
  g_auto (DcbSeating) seating = { 0 };
  g_autofree char *text = NULL;
  DcbPlayers players;

  dcb_seating_load_pair (&seating, dcb_preferences (), with_computer);
  dcb_seating_show (&seating, &(DcbSettings){ .players = 2 }, &players);
  /* Translators: a player's name, and the computer's level */
  text = with_computer
             ? g_strdup_printf (_ ("%s · Level: %s"), players.name[0], dcb_level_name (seating.seats[1].level))
             : g_strdup_printf (_ ("%s and %s"), players.name[0], players.name[1]);
  gtk_label_set_text (names, text);
  dcb_widget_set_description (button, text);
  dcb_picture_set_painter (
      picture, paint_pair,
      g_memdup2 (&(Pair){ { players.colour[0], players.colour[1] }, with_computer }, sizeof (Pair)), g_free);
}
