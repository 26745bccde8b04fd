#pragma once

#include "dcb-batch.h"
#include "dcb-open-game-outside.h"

DcbBatch *dcb_batch_new (DcbBatchKind kind, guint total);
void dcb_batch_end (DcbBatch *self);

/* dcb-batch-amend.c: one change to each of many games. */
typedef struct
{
  /* On a worker thread, with the game as its file has it. Returns what `amend` needs, or NULL: with an error if the
   * game must be skipped, and without one if it needs no change. */
  gpointer (*prepare) (DcbBatch *batch, const DcbGame *game, gconstpointer terms, GError **error);

  /* Quick, on any thread, and perhaps with a game that has changed since. */
  DcbAmend amend;
  GDestroyNotify free_prepared, free_terms;
  gboolean needs_hands;
} DcbBatchChange;

/* Takes the terms. */
DcbBatch *dcb_batch_amend (DcbBatchKind kind, GPtrArray *files, const DcbBatchChange *change, gpointer terms);
