#include "dcb-seating.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-deal.h"
#include "dcb-error.h"
#include "dcb-player.h"
#include "dcb-roster.h"

static int
parse_level (const char *id)
{
  DcbLevel level;

  return dcb_level_parse (id, &level, NULL) ? (int) level : DCB_PERSON;
}

static void
swap_seats (DcbSeating *seating, int one, int other)
{
  DcbSeated kept = seating->seats[one];

  seating->seats[one] = seating->seats[other];
  seating->seats[other] = kept;
}

void
dcb_seating_load (DcbSeating *seating, GSettings *preferences)
{
  g_autoptr (GVariant) stored = g_settings_get_value (preferences, "players");
  guint taken = 0;

  for (gsize seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      const char *person = "", *computer = "";
      int colour = -1;

      if (seat < g_variant_n_children (stored))
        g_variant_get_child (stored, seat, "(&si&s)", &person, &colour, &computer);
      if (colour < 0 || colour >= DCB_N_COLOURS || taken >> colour & 1)
        colour = __builtin_ctz (~taken);
      taken |= 1U << colour;
      seating->seats[seat] = (DcbSeated){ g_strstrip (g_strdup (person)), colour, parse_level (computer) };
    }
}

void
dcb_seating_load_pair (DcbSeating *seating, GSettings *preferences, gboolean with_computer)
{
  g_autofree char *last = g_settings_get_string (preferences, "computer-level");
  DcbSeated *seats = seating->seats;
  int level = parse_level (last);

  dcb_seating_load (seating, preferences);
  for (int seat = 0; seat < 2 && level == DCB_PERSON; seat++)
    level = seats[seat].level;
  if (with_computer && seats[0].level != DCB_PERSON && seats[1].level == DCB_PERSON)
    swap_seats (seating, 0, 1);
  seats[0].level = DCB_PERSON;
  seats[1].level = !with_computer ? DCB_PERSON : level != DCB_PERSON ? level : DCB_LEVEL_EASY;
}

void
dcb_seating_load_for_game (DcbSeating *seating, GSettings *preferences, const DcbGame *game, int mover)
{
  int level;

  dcb_seating_load_pair (seating, preferences, TRUE);
  level = seating->seats[1].level;
  swap_seats (seating, 0, mover);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      const DcbGamePlayer *player = &game->players[seat];
      DcbSeated *seated = &seating->seats[seat];

      dcb_seating_set_colour (seating, seat, player->colour);
      if (game->n_moves == 0)
        {
          seated->level = seat == mover ? DCB_PERSON : level;
          continue;
        }
      seated->level = player->computer != NULL ? parse_level (player->computer) : DCB_PERSON;
      g_free (seated->person);
      seated->person = g_strdup (player->computer != NULL || dcb_name_is_stand_in (player->name) ? "" : player->name);
    }
}

void
dcb_seating_rotate (DcbSeating *seating, int players)
{
  for (int seat = players - 1; seat > 0; seat--)
    {
      int colour = seating->seats[seat].colour;

      swap_seats (seating, seat, seat - 1);
      dcb_seating_set_colour (seating, seat, colour);
    }
}

void
dcb_seating_save (const DcbSeating *seating, int players, GSettings *preferences)
{
  GVariantBuilder seats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sis)"));
  gboolean any_person = FALSE;
  int level = DCB_PERSON;

  for (const DcbSeated *seat = seating->seats; seat < seating->seats + DCB_MAX_PLAYERS; seat++)
    g_variant_builder_add (&seats, "(sis)", seat->person, seat->colour,
                           seat->level != DCB_PERSON ? dcb_level_id (seat->level) : "");
  g_settings_set_value (preferences, "players", g_variant_builder_end (&seats));
  for (int seat = players - 1; seat >= 0; seat--)
    if (seating->seats[seat].level == DCB_PERSON)
      {
        dcb_roster_remember (preferences, seating->seats[seat].person);
        any_person = TRUE;
      }
    else
      level = seating->seats[seat].level;
  if (any_person && level != DCB_PERSON)
    g_settings_set_string (preferences, "computer-level", dcb_level_id (level));
}

void
dcb_seating_clear (DcbSeating *seating)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    g_clear_pointer (&seating->seats[seat].person, g_free);
}

void
dcb_seating_set_colour (DcbSeating *seating, int seat, int colour)
{
  for (int other = 0; other < DCB_MAX_PLAYERS; other++)
    if (seating->seats[other].colour == colour)
      seating->seats[other].colour = seating->seats[seat].colour;
  seating->seats[seat].colour = colour;
}

/* The first of so many seats that the person has, or -1. */
static int
find_person (const DcbSeating *seating, int players, const char *person)
{
  for (int seat = 0; seat < players && *person != '\0'; seat++)
    if (seating->seats[seat].level == DCB_PERSON && dcb_names_match (seating->seats[seat].person, person))
      return seat;
  return -1;
}

void
dcb_seating_invite (DcbSeating *seating, int seat, const char *person)
{
  DcbSeated *seated = &seating->seats[seat];
  int from = find_person (seating, DCB_MAX_PLAYERS, person);
  char *name = g_strdup (person);

  if (from >= 0)
    {
      int colour = seated->colour;

      swap_seats (seating, seat, from);
      dcb_seating_set_colour (seating, seat, colour);
    }
  g_free (seated->person);
  seated->person = name;
  seated->level = DCB_PERSON;
}

gboolean
dcb_seating_check (const DcbSeating *seating, int players, GError **error)
{
  for (int seat = 0; seat < players; seat++)
    if (seating->seats[seat].level == DCB_PERSON && find_person (seating, seat, seating->seats[seat].person) >= 0)
      return dcb_fail (error, DCB_ERROR_INVALID,
                       _ ("Two players are called %s. Give each a name of their own, so that their records stay apart"),
                       seating->seats[seat].person);
  return TRUE;
}

static char *
name_computer (const DcbSeating *seating, int players, int seat)
{
  int count = 0, number = 0;

  for (int other = 0; other < players; other++)
    {
      count += seating->seats[other].level != DCB_PERSON;
      number = other == seat ? count : number;
    }
  return count == 1 ? g_strdup (_ ("Computer")) : g_strdup_printf (_ ("Computer %d"), number);
}

static char *
name_partner (int colour, int number)
{
  /* Translators: one of two partners who gave no name, such as "Red 2" */
  return g_strdup_printf (C_ ("partner", "%s %d"), dcb_colour_name (colour), number);
}

char *
dcb_seating_stand_in (const DcbSeating *seating, const DcbSettings *settings, int seat)
{
  int teams = MAX (settings->players / 2, 1);
  char *name = seating->seats[seat].level != DCB_PERSON ? name_computer (seating, settings->players, seat)
               : settings->teams ? name_partner (seating->seats[seat % teams].colour, 1 + seat / teams)
                                 : g_strdup (dcb_colour_name (seating->seats[seat].colour));

  for (int number = seat + 1; find_person (seating, settings->players, name) >= 0; number += DCB_MAX_PLAYERS)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Player %d"), number);
    }
  return name;
}

gboolean
dcb_name_is_stand_in (const char *name)
{
  for (int i = 0; i < DCB_N_COLOURS; i++)
    {
      g_autofree char *first = name_partner (i, 1), *second = name_partner (i, 2);
      g_autofree char *numbered = g_strdup_printf (_ ("Player %d"), i + 1);

      if (g_strv_contains ((const char *[]){ "", dcb_colour_name (i), first, second, numbered, NULL }, name))
        return TRUE;
    }
  return FALSE;
}

/* What the game calls the seat: never the same as another, and a computer never by a person's name. */
static char *
final_name (const DcbSeating *seating, const DcbSettings *settings, int seat)
{
  const char *person = seating->seats[seat].person;

  return find_person (seating, settings->players, person) == seat ? g_strdup (person)
                                                                  : dcb_seating_stand_in (seating, settings, seat);
}

void
dcb_seating_show (const DcbSeating *seating, const DcbSettings *settings, DcbPlayers *players)
{
  dcb_players_init (players);
  for (int seat = 0; seat < settings->players; seat++)
    {
      g_autofree char *name = final_name (seating, settings, seat);

      dcb_players_set (players, seat, name, seating->seats[seat].colour);
    }
  dcb_players_join_teams (players, settings);
}

void
dcb_seating_apply (const DcbSeating *seating, DcbGame *game)
{
  const DcbRules *rules = game->rules;

  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbSeated *seated = &seating->seats[seat];
      g_autofree char *name = final_name (seating, &rules->settings, seat);
      const char *computer = seated->level != DCB_PERSON ? dcb_level_id (seated->level) : NULL;

      if (!dcb_game_set_player (game, seat, name, computer, NULL))
        dcb_game_set_player (game, seat, "", computer, NULL);
      game->players[seat].colour = seated->colour;
    }
}

DcbGame *
dcb_seating_deal (const DcbSeating *seating, const DcbTerms *terms, const DcbRules *rules)
{
  DcbGame *game = dcb_terms_deal (terms, rules, dcb_fresh_seed ());

  dcb_seating_apply (seating, game);
  return game;
}
