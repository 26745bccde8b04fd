/* Which games the seeds stand for. Shards of different versions are not joined. */
#pragma once

#include <glib.h>

/* Digests of what some seeds play. */
typedef struct
{
  guint32 plain; /* under the rules of release 1.0 */
  guint32 house; /* under house rules */
} DcbPlaySignature;

/* One for each version, oldest first. tests/lab/test-signature.c fails when play has changed, and gives the numbers to
 * add. Never change one that is here. */
static const DcbPlaySignature dcb_play_signatures[] = {
  { 0x3703FE17, 0x137A70B4 },
  { 0x9C015E52, 0x41D3AF87 },
};

#define DCB_PLAY_VERSION ((int) G_N_ELEMENTS (dcb_play_signatures))
