/* The flags that say what an export holds, for every command that writes one. */
#pragma once

#include "dcb-export.h"

extern DcbExportOptions dcb_cli_export_options;
extern const GOptionEntry dcb_cli_export_flags[];

/* A flag that the format cannot heed is a wrong call. NULL stands for a game file. */
gboolean dcb_cli_check_export_flags (const DcbExportFormat *format, GError **error);
