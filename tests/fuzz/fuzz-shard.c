/* A shard is either refused with a message, or writes and reads back equal, and can be given to a merge. */
#include "dcb-fuzz.h"
#include "dcb-shard.h"

static GBytes *
write_shard (const DcbShard *shard)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  char *text;

  json_builder_begin_object (json);
  dcb_shard_write (shard, json);
  json_builder_end_object (json);
  root = json_builder_get_root (json);
  text = json_to_string (root, FALSE);
  return g_bytes_new_take (text, strlen (text));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbShard) shard = dcb_shard_read (bytes, "input", &error);
  g_autoptr (DcbShard) whole = NULL;
  g_autoptr (DcbMerger) merger = dcb_merger_new ();
  DcbShard *again;
  GBytes *written;

  if (shard == NULL)
    {
      g_assert_true (g_str_has_prefix (error->message, "input"));
      return 0;
    }
  written = write_shard (shard);
  again = dcb_shard_read (written, "written", &error);
  g_assert_no_error (error);
  dcb_assert_same_bytes (written, write_shard (again));
  if (dcb_merger_add (merger, again, &error))
    whole = dcb_merger_finish (merger, &error);
  g_assert_true ((whole == NULL) == (error != NULL));
  return 0;
}
