/* Who played last time, as the preferences remember it. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  char *name; /* empty for the colour's name */
  int colour;
  int level; /* a DcbLevel, or -1 for a person */
} DcbSeated;

typedef struct
{
  DcbSeated seats[DCB_MAX_PLAYERS];
} DcbSeating;

/* Every seat gets a colour of its own. */
void dcb_seating_load (DcbSeating *seating);
void dcb_seating_save (const DcbSeating *seating);
void dcb_seating_clear (DcbSeating *seating);

/* A new game between the remembered players. */
DcbGame *dcb_seating_deal (const DcbRules *rules);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbSeating, dcb_seating_clear)
