/* The batches of the whole program, wherever they were started. Every bar shows them all.
 * Signal: "changed", while its page is shown: a batch has changed games. */
#pragma once

#include "dcb-batch.h"
#include "dcb-page.h"

#define DCB_TYPE_BATCH_BAR (dcb_batch_bar_get_type ())
G_DECLARE_FINAL_TYPE (DcbBatchBar, dcb_batch_bar, DCB, BATCH_BAR, GtkBox)

/* A button for the toast that ends a batch, if it has changed games and its page is still shown. */
typedef struct
{
  const char *label; /* untranslated */
  void (*clicked) (DcbPage *page, DcbBatch *batch);
} DcbBatchSequel;

/* Takes the batch. It goes on when the page is left, but an analysis stops with the last window. The sequel is static,
 * or NULL. */
void dcb_batch_watch (DcbPage *page, DcbBatch *batch, const DcbBatchSequel *sequel);

gboolean dcb_batch_is_running (DcbBatchKind kind);
