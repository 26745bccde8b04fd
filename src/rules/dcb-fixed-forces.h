/* A handicap: some seats are dealt an agreed number of Forces. */
#pragma once

#include "dcb-setup.h"

typedef struct
{
  guint seats; /* a bit for each that has a count */
  int count[DCB_MAX_PLAYERS];
} DcbFixedForces;

/* Whether the rules deal at random, and their deck has the cards for it. */
gboolean dcb_fixed_forces_check (const DcbFixedForces *fixed, const DcbRules *rules, GError **error);

/* Exchanges as few cards as it takes, and those of the other seats only when no other will do. Every card must be
 * known, nobody may have picked, and the counts must pass the check. */
void dcb_fixed_forces_apply (const DcbFixedForces *fixed, const DcbRules *rules, DcbSetup *setup, DcbRandom *random);
