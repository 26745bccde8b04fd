/* Which games the seeds stand for. Shards of different versions are not joined. */
#pragma once

#include <glib.h>

/* For each version, oldest first, a digest of what some seeds play. tests/lab/test-signature.c fails when play has
 * changed, and gives the number to add. Never change one that is here. */
static const guint32 dcb_play_signatures[] = {
  0x3703FE17,
};

#define DCB_PLAY_VERSION ((int) G_N_ELEMENTS (dcb_play_signatures))
