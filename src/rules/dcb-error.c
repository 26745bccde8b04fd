#include "dcb-error.h"

G_DEFINE_QUARK (dcb_error, dcb_error)

gboolean
dcb_fail (GError **error, DcbError code, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return FALSE;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (DCB_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
