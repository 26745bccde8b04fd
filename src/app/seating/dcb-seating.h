/* Who sits where in the next game, and how the preferences remember it. */
#pragma once

#include <gio/gio.h>

#include "dcb-terms.h"
#include "dcb-theme.h"

enum
{
  DCB_PERSON = -1
};

typedef struct
{
  char *person; /* the name of whoever has the seat, or had it before a computer; empty for none */
  int colour;
  int level; /* a DcbLevel, or DCB_PERSON */
} DcbSeated;

typedef struct
{
  DcbSeated seats[DCB_MAX_PLAYERS];
} DcbSeating;

/* That of the last game. Every seat gets a colour of its own. */
void dcb_seating_load (DcbSeating *seating, GSettings *preferences);

/* The first two seats, for a game that asks nothing: the last game's people, or one of them and the last computer. */
void dcb_seating_load_pair (DcbSeating *seating, GSettings *preferences, gboolean with_computer);

/* For playing on: a game's own players or, in a position with no moves, the user to move against the last computer.
 * The seats keep their colours. */
void dcb_seating_load_for_game (DcbSeating *seating, GSettings *preferences, const DcbGame *game, int mover);

/* Everyone moves on by one of that many seats, and the colours stay. */
void dcb_seating_rotate (DcbSeating *seating, int players);

/* Also remembers the names of the people among the first `players`, and their computer's level. */
void dcb_seating_save (const DcbSeating *seating, int players, GSettings *preferences);
void dcb_seating_clear (DcbSeating *seating);

/* Whoever had the colour gets the old one in exchange. */
void dcb_seating_set_colour (DcbSeating *seating, int seat, int colour);

/* Gives the seat to that person, who leaves any other to whoever had this one. */
void dcb_seating_invite (DcbSeating *seating, int seat, const char *person);

/* Refuses a person who has two seats. */
gboolean dcb_seating_check (const DcbSeating *seating, int players, GError **error);

/* What a seat is called while no name is given. */
char *dcb_seating_stand_in (const DcbSeating *seating, const DcbSettings *settings, int seat);
gboolean dcb_name_is_stand_in (const char *name);

/* With those names, and partners in one hue. */
void dcb_seating_show (const DcbSeating *seating, const DcbSettings *settings, DcbPlayers *players);

/* Makes them the game's players. */
void dcb_seating_apply (const DcbSeating *seating, DcbGame *game);

/* A new game between them, on checked terms. */
DcbGame *dcb_seating_deal (const DcbSeating *seating, const DcbTerms *terms, const DcbRules *rules);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbSeating, dcb_seating_clear)
