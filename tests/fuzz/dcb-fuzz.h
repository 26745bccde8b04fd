#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Takes both. */
static inline void
dcb_assert_same_bytes (GBytes *written, GBytes *written_again)
{
  g_autofree char *first = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
  g_autofree char *second = g_strndup (g_bytes_get_data (written_again, NULL), g_bytes_get_size (written_again));

  g_assert_cmpstr (first, ==, second);
  g_bytes_unref (written);
  g_bytes_unref (written_again);
}
