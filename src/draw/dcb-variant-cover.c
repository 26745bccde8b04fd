/* A cover is laid out on 150 by 100 units, and scaled. */
#include "dcb-variant-cover.h"

#include <math.h>

#include "dcb-card-painter.h"
#include "dcb-random.h"
#include "dcb-scene.h"
#include "dcb-symbols.h"

enum
{
  WIDTH = 150,
  HEIGHT = 100,
  MOST_SYMBOLS = 2,
  FAN = 3,
  POOL = 6,
  QUICK_BOXES = 12
};

typedef struct
{
  DcbColour hue;
  DcbSymbol symbols[MOST_SYMBOLS];
} Character;

static gboolean
has_own_cards (const DcbVariant *variant, gboolean with_effect)
{
  DCB_FOR_EACH_OWN_CARD (card, variant)
    if (variant->deck[card] > 0 && (!with_effect || variant->own[card].parts.effect != DCB_EFFECT_NONE))
      return TRUE;
  return FALSE;
}

/* The first trait that it has gives the hue. */
static Character
characterise (const DcbVariant *variant, const DcbRules *rules)
{
  const DcbSettings *settings = &variant->settings;
  gboolean cards = settings->table > 0, fewest = settings->goal == DCB_GOAL_FEWEST;
  gboolean even_deal = cards && settings->dealing == DCB_DEALING_EQUAL_FORCE;
  gboolean close = settings->turn_cap > 0 && settings->opening > 0;
  const struct
  {
    gboolean present;
    DcbSymbol symbol;
    DcbColour hue;
  } traits[] = {
    { !cards, DCB_SYMBOL_PENCIL, DCB_RGB (0x6F6A62) },
    { fewest, DCB_SYMBOL_DOWN, DCB_RGB (0x3C2F63) },
    { settings->teams, DCB_SYMBOL_RINGS, DCB_RGB (0x7A5AA6) },
    { settings->players > 4, DCB_SYMBOL_NONE, DCB_RGB (0xC2417F) },
    { close && settings->players > 2, DCB_SYMBOL_NARROW_GAP, DCB_RGB (0x4B3FB5) },
    { settings->players > 2, DCB_SYMBOL_NONE, DCB_RGB (0x3E8E9E) },
    { rules != NULL && !rules->traits.even_worth, DCB_SYMBOL_GEM, DCB_RGB (0xB8860B) },
    { close && settings->players == 2, DCB_SYMBOL_NARROW_GAP, DCB_RGB (0xD6455D) },
    { cards && settings->dealing == DCB_DEALING_DRAFT, DCB_SYMBOL_TURNS, DCB_RGB (0x7A4A2B) },
    { cards && has_own_cards (variant, TRUE), DCB_SYMBOL_STAR, DCB_RGB (0x8E3FB0) },
    { cards && has_own_cards (variant, FALSE), DCB_SYMBOL_NONE, DCB_RGB (0x6C7F2A) },
    { cards && variant->deck[DCB_CARD_JOIN_OWN] + variant->deck[DCB_CARD_JOIN_OPPONENT] > 0, DCB_SYMBOL_JOINT,
      DCB_RGB (0x44546E) },
    { cards && !fewest && settings->surrender == DCB_SURRENDER_COMPLETE, DCB_SYMBOL_NOTE, DCB_RGB (0x9A7B4F) },
    { cards && settings->surrender == DCB_SURRENDER_FORFEIT, DCB_SYMBOL_RETURN, DCB_RGB (0xB23A32) },
    { cards && settings->open_boxes == DCB_OPEN_BOXES_CLAIMABLE, DCB_SYMBOL_OPEN_LOCK, DCB_RGB (0x3F8FD2) },
    { even_deal && settings->sacrifice, DCB_SYMBOL_SCALES, DCB_RGB (0x24569B) },
    { cards && !even_deal && settings->sacrifice, DCB_SYMBOL_GIFT, DCB_RGB (0xA04A68) },
    { settings->race > 0, DCB_SYMBOL_FLAG, DCB_RGB (0x30343F) },
    { cards && settings->hands == DCB_HANDS_OPEN, DCB_SYMBOL_EYE, DCB_RGB (0x5560C4) },
    { even_deal && !settings->sacrifice && !close, DCB_SYMBOL_EQUALS, DCB_RGB (0x0F7C78) },
    { rules != NULL && rules->n_boxes <= QUICK_BOXES, DCB_SYMBOL_STOPWATCH, DCB_RGB (0xD9701E) },
  };
  Character character = { DCB_RGB (0x2C7A4B) };
  int found = 0, shown = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    if (traits[i].present)
      {
        if (found++ == 0)
          character.hue = traits[i].hue;
        if (traits[i].symbol != DCB_SYMBOL_NONE && shown < MOST_SYMBOLS)
          character.symbols[shown++] = traits[i].symbol;
      }
  return character;
}

/* Some boxes won and some lines drawn: the same for a name every time, and never over a box's value. */
static void
stage_game (DcbScene *scene, const DcbVariant *variant, const DcbPlayers *players)
{
  DcbRandom random = dcb_random_stream (g_str_hash (variant->name), 0);
  int seats = CLAMP (variant->settings.players, 2, DCB_MAX_PLAYERS), won = 0, skip = dcb_random_below (&random, 2);

  for (int box = 0; box < scene->grid.columns * scene->grid.rows; box++)
    {
      DcbLine sides[4];
      gboolean wins;

      if (scene->box[box].state != DCB_BOX_EMPTY || scene->box[box].bonus != 0)
        continue;
      dcb_grid_box_sides (&scene->grid, box, sides);
      wins = skip-- == 0;
      if (wins)
        {
          scene->box[box] = (DcbBoxLook){ DCB_BOX_WON, players->colour[won++ % seats] };
          skip = 2 + dcb_random_below (&random, 5);
        }
      for (int side = 0; side < 4; side++)
        if (scene->line[sides[side]].state != DCB_LINE_DRAWN && (wins || dcb_random_below (&random, 14) == 0))
          scene->line[sides[side]] = (DcbLineLook){ DCB_LINE_DRAWN, 0, players->colour[(won + seats - 1) % seats] };
    }
  /* At this size the guides of free lines would only blur it. */
  for (DcbLine line = 0; line < DCB_LINE_IDS; line++)
    if (scene->line[line].state == DCB_LINE_FREE)
      scene->line[line].state = DCB_LINE_ABSENT;
}

/* The ground shows through where boxes are cut out. */
static void
paint_holes (cairo_t *cr, const DcbScene *scene, const DcbGeometry *geometry, DcbColour ground)
{
  for (int row = 0; scene->shaped && row < scene->grid.rows - 1; row++)
    for (int column = 0; column < scene->grid.columns - 1; column++)
      {
        int box = dcb_grid_box (&scene->grid, column, row);
        DcbPoint corner = dcb_geometry_dot (geometry, box);

        if (scene->box[box].state == DCB_BOX_ABSENT)
          cairo_rectangle (cr, corner.x, corner.y, geometry->cell, geometry->cell);
      }
  dcb_set_colour (cr, ground, 1);
  cairo_fill (cr);
}

static void
paint_board (cairo_t *cr, const DcbTheme *theme, const DcbVariant *variant, const DcbPlayers *players, DcbColour ground,
             DcbRect room)
{
  DcbScene scene;
  DcbGeometry geometry;

  dcb_scene_from_variant (&scene, variant, NULL, FALSE);
  stage_game (&scene, variant, players);
  geometry = dcb_geometry_fit (&scene.grid, room.width, room.height, FALSE);
  cairo_save (cr);
  cairo_translate (cr, room.x, room.y);
  dcb_paint_scene (cr, theme, &scene, &geometry);
  paint_holes (cr, &scene, &geometry, ground);
  cairo_restore (cr);
}

static void
paint_disc (cairo_t *cr, const DcbTheme *theme, DcbPoint at, double radius, DcbColour rim)
{
  dcb_path_circle (cr, at.x, at.y, radius);
  dcb_set_colour (cr, theme->card, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, rim, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

/* Clockwise from the west, so that partners face each other. */
static void
paint_seats (cairo_t *cr, const DcbTheme *theme, const DcbPlayers *players, int seats, DcbColour rim)
{
  for (int seat = 0; seat < seats; seat++)
    {
      double angle = 2 * G_PI * (seat + (seats == 4 ? 0.5 : 0)) / seats;
      DcbPoint at = { WIDTH / 2.0 - CLAMP (110 * cos (angle), -56, 56), HEIGHT / 2.0 - 37 * sin (angle) };

      paint_disc (cr, theme, at, 13, rim);
      dcb_paint_emblem (cr, theme, players->colour[seat], at.x, at.y, 8.5);
    }
}

/* The cards that set it apart, and then the usual ones; the most telling first. */
static int
choose_cards (const DcbVariant *variant, DcbCard cards[POOL])
{
  static const DcbCard usual[] = { DCB_CARD_JOIN_OWN, DCB_CARD_JOIN_OPPONENT, DCB_CARD_FORCE,  DCB_CARD_NORTH,
                                   DCB_CARD_VERTICAL, DCB_CARD_EAST,          DCB_CARD_VIRGIN, DCB_CARD_WEST,
                                   DCB_CARD_SOUTH,    DCB_CARD_HORIZONTAL };
  int count = 0;

  for (int card = variant->n_kinds - 1; card >= DCB_BUILT_IN_CARDS && count < POOL; card--)
    if (variant->deck[card] > 0)
      cards[count++] = card;
  for (gsize i = 0; i < G_N_ELEMENTS (usual) && count < POOL; i++)
    {
      gboolean paired = usual[i] == DCB_CARD_FORCE && variant->settings.dealing == DCB_DEALING_EQUAL_FORCE;

      for (int copy = 0; copy < MIN (variant->deck[usual[i]], 1 + paired) && count < POOL; copy++)
        cards[count++] = usual[i];
    }
  return count;
}

static void
paint_cards (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, double middle)
{
  DcbCard cards[POOL];
  int count = choose_cards (rules->variant, cards);

  for (int i = 0; rules->traits.drafts && i < count; i++)
    dcb_paint_card (cr, theme, rules, cards[i], DCB_CARD_LOOK_FLAT, 92 + i % 3 * 18, i < 3 ? 42 : 67, 16.5);
  for (int i = MIN (count, FAN) - 1; !rules->traits.drafts && i >= 0; i--)
    {
      cairo_save (cr);
      cairo_translate (cr, 115, middle + 44);
      cairo_rotate (cr, 0.27 * (1 - i));
      dcb_paint_card (cr, theme, rules, cards[i], DCB_CARD_LOOK_FLAT, -16, -67, 32);
      cairo_restore (cr);
    }
}

static void
paint_symbols (cairo_t *cr, const DcbTheme *theme, const Character *character, DcbPoint at, double radius,
               DcbPoint step)
{
  DcbColour ink = dcb_colour_mix (character->hue, (DcbColour){ 0 }, 0.3);

  for (int i = MOST_SYMBOLS - 1; i >= 0; i--)
    if (character->symbols[i] != DCB_SYMBOL_NONE)
      {
        DcbPoint middle = { at.x + i * step.x, at.y + i * step.y };
        double size = i == 0 ? radius : 10;

        paint_disc (cr, theme, middle, size, ink);
        dcb_paint_symbol (cr, character->symbols[i], middle, size * 0.95);
      }
}

void
dcb_paint_variant_cover (cairo_t *cr, const DcbTheme *theme, const DcbVariant *variant, double width, double height)
{
  const DcbTheme *light = dcb_theme_get (theme->plain ? DCB_THEME_CONTRAST : DCB_THEME_LIGHT);
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  Character character = characterise (variant, rules);
  DcbColour ground = dcb_colour_mix (character.hue, theme->desk, theme->dark ? 0.25 : 0);
  int seats = MIN (variant->settings.players, DCB_MAX_PLAYERS);
  double scale = MAX (MIN (width / WIDTH, height / HEIGHT), 0.01);
  DcbPlayers players;

  dcb_players_init (&players);
  if (rules != NULL)
    dcb_players_join_teams (&players, &variant->settings);
  cairo_save (cr);
  dcb_set_colour (cr, ground, 1);
  dcb_path_rounded (cr, (DcbRect){ 0, 0, width, height }, 8 * scale);
  cairo_fill (cr);
  cairo_translate (cr, (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2);
  cairo_scale (cr, scale, scale);
  if (seats > 2)
    {
      paint_board (cr, light, variant, &players, ground, (DcbRect){ 36, 11, 78, 78 });
      paint_seats (cr, light, &players, seats, character.hue);
      paint_symbols (cr, light, &character, (DcbPoint){ 75, 82 }, 14, (DcbPoint){ 0, -68 });
    }
  else if (rules != NULL && dcb_rules_have_cards (rules))
    {
      gboolean cards_tell = rules->traits.drafts || has_own_cards (variant, FALSE);

      paint_board (cr, light, variant, &players, ground, (DcbRect){ 8, 11, 78, 78 });
      paint_cards (cr, light, rules, character.symbols[0] != DCB_SYMBOL_NONE ? 69 : 50);
      paint_symbols (cr, light, &character, cards_tell ? (DcbPoint){ 126, 22 } : (DcbPoint){ 119, 30 },
                     cards_tell ? 16 : 24, (DcbPoint){ -28, cards_tell ? -4 : -16 });
    }
  else
    {
      paint_board (cr, light, variant, &players, ground, (DcbRect){ 8, 11, 78, 78 });
      paint_symbols (cr, light, &character, (DcbPoint){ 118, 50 }, 22, (DcbPoint){ 12, 33 });
    }
  cairo_restore (cr);
}
