/* Who played last time, as the preferences remember it. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  char *name; /* empty for the colour's name */
  int colour;
  int level; /* a DcbLevel, or -1 for a person */
} DcbLineupSeat;

typedef struct
{
  DcbLineupSeat seats[DCB_MAX_PLAYERS];
} DcbLineup;

/* Every seat gets a colour of its own. */
void dcb_lineup_load (DcbLineup *lineup);
void dcb_lineup_save (const DcbLineup *lineup);
void dcb_lineup_clear (DcbLineup *lineup);

/* A new game between the remembered players. */
DcbGame *dcb_lineup_deal (const DcbRules *rules);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbLineup, dcb_lineup_clear)
