/* The colours that everything is painted in, and how players are told apart. */
#pragma once

#include <cairo.h>

#include "dcb-settings.h"

typedef struct
{
  double red, green, blue;
} DcbColour;

/* clang-format off */
#define DCB_RGB(hex) { ((hex) >> 16) / 255.0, ((hex) >> 8 & 255) / 255.0, ((hex) & 255) / 255.0 }
/* clang-format on */

typedef enum
{
  DCB_THEME_LIGHT,
  DCB_THEME_DARK,
  DCB_THEME_CONTRAST,
  DCB_THEME_CONTRAST_DARK,
  DCB_THEME_PRINT
} DcbThemeKind;

/* What annotations are drawn in. */
typedef enum
{
  DCB_PEN_GREEN,
  DCB_PEN_RED,
  DCB_PEN_BLUE,
  DCB_PEN_YELLOW,
  DCB_N_PENS
} DcbPen;

enum
{
  DCB_N_COLOURS = DCB_MAX_PLAYERS,
  DCB_N_LOOKS = DCB_N_COLOURS * DCB_N_COLOURS
};

/* A player's look is one colour's emblem in a hue. The first looks are the colours themselves; the others are for
 * partners, who share a hue. */
static inline int
dcb_look_hue (int look)
{
  return (look + look / DCB_N_COLOURS) % DCB_N_COLOURS;
}

typedef struct
{
  gboolean dark;
  gboolean plain; /* no shadows or ornament, and strong outlines */
  DcbColour desk; /* behind the paper */
  DcbColour paper;
  DcbColour card;
  DcbColour ink;
  DcbColour soft_ink; /* coordinates and captions */
  DcbColour rule;     /* guides and edges */
  DcbColour accent;   /* what cards permit */
  DcbColour highlight;
  DcbColour player[DCB_N_COLOURS];
  DcbColour pen[DCB_N_PENS];
} DcbTheme;

const DcbTheme *dcb_theme_get (DcbThemeKind kind);
DcbColour dcb_theme_player (const DcbTheme *theme, int look);

/* A player's colour: "Red", translated. */
const char *dcb_colour_name (int colour);

/* Who sits where, as a plain value. Long names are cut short: it is for display only. */
typedef struct
{
  char name[DCB_MAX_PLAYERS][128];
  int colour[DCB_MAX_PLAYERS]; /* looks */
} DcbPlayers;

/* Red, Blue and so on, in seat order. */
void dcb_players_init (DcbPlayers *players);

/* A negative colour keeps the seat's own; a NULL or empty name gives the colour's. */
void dcb_players_set (DcbPlayers *players, int seat, const char *name, int colour);

/* Once all are set: with teams, each second partner takes the hue of the first. */
void dcb_players_join_teams (DcbPlayers *players, const DcbSettings *settings);

/* Each colour has a shape of its own, so that owners differ in greyscale too. */
void dcb_paint_emblem (cairo_t *cr, const DcbTheme *theme, int look, double x, double y, double radius);
void dcb_path_emblem (cairo_t *cr, int look, double x, double y, double radius);
