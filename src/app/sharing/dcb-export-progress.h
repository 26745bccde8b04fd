/* The progress of an export, with Stop. It comes up only if the export takes more than a moment. */
#pragma once

#include <adwaita.h>

#include "dcb-export.h"

#define DCB_TYPE_EXPORT_PROGRESS (dcb_export_progress_get_type ())
G_DECLARE_FINAL_TYPE (DcbExportProgress, dcb_export_progress, DCB, EXPORT_PROGRESS, AdwWindow)

/* Sets `stop` and `progress` in the options, which hold until it is finished. */
DcbExportProgress *dcb_export_progress_begin (GtkWidget *window, const char *name, DcbExportOptions *options);
void dcb_export_progress_finish (DcbExportProgress *self);
