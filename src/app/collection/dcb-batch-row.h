/* One batch: its progress with Stop, and afterwards what it skipped. Signal: "dismissed". */
#pragma once

#include <gtk/gtk.h>

#include "dcb-batch.h"

#define DCB_TYPE_BATCH_ROW (dcb_batch_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbBatchRow, dcb_batch_row, DCB, BATCH_ROW, GtkGrid)

GtkWidget *dcb_batch_row_new (DcbBatch *batch);
DcbBatch *dcb_batch_row_get_batch (DcbBatchRow *self);
void dcb_batch_row_refresh (DcbBatchRow *self);
