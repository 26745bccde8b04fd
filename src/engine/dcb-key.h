/* Hashing, for the searches. */
#pragma once

#include <glib.h>

static inline guint64
dcb_key_mix (guint64 key, guint64 more)
{
  key = (key ^ more) * 0x9E3779B97F4A7C15U;
  return key ^ key >> 29;
}
