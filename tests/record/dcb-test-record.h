/* Assertions that the readers' tests share. */
#pragma once

#include "dcb-test-games.h"

/* The message must match a pattern in which * stands for anything. */
static inline void
assert_bytes_refused (GBytes *bytes, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, "f", &error);
  const char *message = document == NULL ? error->message : "(accepted)";

  if (!g_pattern_match_simple (pattern, message))
    g_assert_cmpstr (message, ==, pattern);
}

static inline void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  assert_bytes_refused (bytes, pattern);
}

static inline void
assert_same_game (const DcbGame *one, const DcbGame *other)
{
  g_autofree char *expected = dcb_test_game_xml (one);
  g_autofree char *found = dcb_test_game_xml (other);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpint (other->n_moves, ==, one->n_moves);
}

static inline void
assert_reads_as (GBytes *bytes, const DcbGame *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbGame) game = dcb_game_read (bytes, "f", &error);

  g_assert_no_error (error);
  assert_same_game (expected, game);
}
