#pragma once

#include <glib.h>

#define DCB_ERROR (dcb_error_quark ())

typedef enum
{
  DCB_ERROR_INVALID, /* a variant, deal, file or value that cannot be */
  DCB_ERROR_ILLEGAL, /* a move that the rules refuse */
  DCB_ERROR_LIMIT,   /* too large, too long or too deep */
  DCB_ERROR_STOPPED, /* cancelled, or out of time */
} DcbError;

GQuark dcb_error_quark (void);

/* Sets the error and returns FALSE. */
gboolean dcb_fail (GError **error, DcbError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
