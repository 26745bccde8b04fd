/* The table of levels. */
#pragma once

#include "dcb-player.h"

typedef struct
{
  const char *id;
  const char *name; /* untranslated, as is the description */
  const char *description;
  int own_effort;  /* when a budget names no limit, as in self-play; 0 for a level that does not search */
  int full_effort; /* against a person */
  gboolean learnt; /* it uses the learnt values where they apply */
} DcbLevelInfo;

extern const DcbLevelInfo dcb_levels[DCB_N_LEVELS];
