/* Where the program's own data lies, whether it runs from the build folder or from any prefix. */
#pragma once

#include <glib.h>

typedef enum
{
  DCB_PATH_SCHEMAS,
  DCB_PATH_LOCALE,
  DCB_PATH_HELP
} DcbPath;

char *dcb_path_of (DcbPath which);
