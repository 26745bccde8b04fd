#include "dcb-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-paint.h"

/* The players' hues follow the palette that Okabe and Ito chose for colour-blind readers. Red and amber differ in
 * lightness too, and the accent has no hue, so that it is nobody's. */
/* clang-format off */
#define ON_LIGHT \
  { DCB_RGB (0xB0200F), DCB_RGB (0x1463B0), DCB_RGB (0x008A68), DCB_RGB (0xC28200), DCB_RGB (0x9C4590), DCB_RGB (0x1F95CC) }, \
  { DCB_RGB (0x1B8A3C), DCB_RGB (0xC01C28), DCB_RGB (0x1C71D8), DCB_RGB (0xDB9A00) }
#define ON_DARK \
  { DCB_RGB (0xF7654A), DCB_RGB (0x5F9DFF), DCB_RGB (0x35C79C), DCB_RGB (0xFFD84D), DCB_RGB (0xDE8FD0), DCB_RGB (0x9BE3F7) }, \
  { DCB_RGB (0x57E389), DCB_RGB (0xFF6B6B), DCB_RGB (0x78AEED), DCB_RGB (0xF8E45C) }

static const DcbTheme themes[] = {
  [DCB_THEME_LIGHT] = { FALSE, FALSE, DCB_RGB (0xEFE9DD), DCB_RGB (0xFCF7EA), DCB_RGB (0xFFFDF7), DCB_RGB (0x2B2733),
                        DCB_RGB (0x716858), DCB_RGB (0xD5CAB2), DCB_RGB (0x3A3644), DCB_RGB (0xFFD23F), ON_LIGHT },
  [DCB_THEME_DARK] = { TRUE, FALSE, DCB_RGB (0x1E1F25), DCB_RGB (0x2B2E39), DCB_RGB (0xEDE7D8), DCB_RGB (0xEFE9DA),
                       DCB_RGB (0xA9ABB8), DCB_RGB (0x4D5263), DCB_RGB (0xFFFFFF), DCB_RGB (0xC9A227), ON_DARK },
  [DCB_THEME_CONTRAST] = { FALSE, TRUE, DCB_RGB (0xFFFFFF), DCB_RGB (0xFFFFFF), DCB_RGB (0xFFFFFF), DCB_RGB (0x000000),
                           DCB_RGB (0x000000), DCB_RGB (0x808080), DCB_RGB (0x000000), DCB_RGB (0xFFC800), ON_LIGHT },
  [DCB_THEME_CONTRAST_DARK] = { TRUE, TRUE, DCB_RGB (0x000000), DCB_RGB (0x000000), DCB_RGB (0xFFFFFF), DCB_RGB (0xFFFFFF),
                                DCB_RGB (0xFFFFFF), DCB_RGB (0x909090), DCB_RGB (0xFFFFFF), DCB_RGB (0xB89000), ON_DARK },
  [DCB_THEME_PRINT] = { FALSE, TRUE, DCB_RGB (0xFFFFFF), DCB_RGB (0xFFFFFF), DCB_RGB (0xFFFFFF), DCB_RGB (0x000000),
                        DCB_RGB (0x444444), DCB_RGB (0xC4C4C4), DCB_RGB (0x2B2733), DCB_RGB (0xFFD23F), ON_LIGHT },
};
/* clang-format on */

/* An emblem is a polygon whose every second corner may be drawn in; no corners make a disc. */
static const struct
{
  const char *name;
  int corners;
  double reach, waist, turn;
} colours[DCB_N_COLOURS] = {
  { NC_ ("player", "Red"), 0, 0.86, 1, 0 },           { NC_ ("player", "Blue"), 4, 1.05, 1, 0 },
  { NC_ ("player", "Green"), 3, 1.08, 1, 0 },         { NC_ ("player", "Amber"), 10, 1.08, 0.45, 0 },
  { NC_ ("player", "Purple"), 4, 1.05, 1, G_PI / 4 }, { NC_ ("player", "Cyan"), 8, 1.15, 0.36, G_PI / 4 },
};

const DcbTheme *
dcb_theme_get (DcbThemeKind kind)
{
  return &themes[kind];
}

DcbColour
dcb_theme_player (const DcbTheme *theme, int look)
{
  return theme->player[dcb_look_hue (look)];
}

const char *
dcb_colour_name (int colour)
{
  return g_dpgettext2 (NULL, "player", colours[dcb_look_hue (colour)].name);
}

void
dcb_players_init (DcbPlayers *players)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    dcb_players_set (players, seat, NULL, seat);
}

void
dcb_players_set (DcbPlayers *players, int seat, const char *name, int colour)
{
  char *shown = players->name[seat];
  const char *end;

  players->colour[seat] = colour >= 0 && colour < DCB_N_COLOURS ? colour : seat;
  memset (shown, 0, sizeof players->name[seat]);
  g_strlcpy (shown, name != NULL && *name != '\0' ? name : dcb_colour_name (players->colour[seat]),
             sizeof players->name[seat]);
  g_utf8_validate (shown, -1, &end);
  shown[end - shown] = '\0';
  g_strdelimit (shown, "\r\n\t", ' ');
}

void
dcb_players_join_teams (DcbPlayers *players, const DcbSettings *settings)
{
  int teams = settings->players / 2;

  for (int seat = teams; settings->teams && seat < settings->players; seat++)
    {
      int shape = players->colour[seat] % DCB_N_COLOURS;

      players->colour[seat] =
          shape + DCB_N_COLOURS * ((players->colour[seat - teams] - shape + DCB_N_COLOURS) % DCB_N_COLOURS);
    }
}

void
dcb_path_emblem (cairo_t *cr, int look, double x, double y, double radius)
{
  int colour = look % DCB_N_COLOURS;
  int corners = colours[colour].corners;

  radius *= colours[colour].reach;
  if (corners == 0)
    {
      dcb_path_circle (cr, x, y, radius);
      return;
    }
  if (corners == 3)
    y += radius / 5;
  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    {
      double angle = colours[colour].turn + 2 * G_PI * i / corners;
      double reach = i % 2 ? radius * colours[colour].waist : radius;

      cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
dcb_paint_emblem (cairo_t *cr, const DcbTheme *theme, int look, double x, double y, double radius)
{
  dcb_set_colour (cr, dcb_theme_player (theme, look), 1);
  dcb_path_emblem (cr, look, x, y, radius);
  cairo_fill (cr);
}
