#include "dcb-note-flags.h"

#include "dcb-values.h"

const char *const dcb_note_flag_ids[] = { "diagram", "rejected", "secret", NULL };

/* In the order of their bits. */
static const char *const *const words_of[DCB_FLAGS] = {
  [DCB_FLAG_REJECTED] = (const char *const[]){ "mark", "sentence", "line", NULL },
  [DCB_FLAG_SECRET] = (const char *const[]){ "notes", "variation", NULL },
};

char *
dcb_note_flag_spell (const DcbNotes *notes, DcbNoteFlag flag)
{
  guint bits = flag == DCB_FLAG_REJECTED ? notes->rejected : notes->secret;
  GString *text;

  if (flag == DCB_FLAG_DIAGRAM)
    return notes->diagram ? g_strdup ("") : NULL;
  if (bits == 0)
    return NULL;
  text = g_string_new (NULL);
  DCB_FOR_EACH_BIT (bit, bits)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", words_of[flag][bit]);
  return g_string_free (text, FALSE);
}

gboolean
dcb_note_flag_parse (DcbNotes *notes, DcbNoteFlag flag, const char *what, GError **error)
{
  const char *rest = what != NULL ? what : "";

  if (flag == DCB_FLAG_DIAGRAM)
    {
      notes->diagram = TRUE;
      return TRUE;
    }
  for (gboolean first = TRUE;; first = FALSE)
    {
      g_autofree char *word = dcb_next_word (&rest);
      int bit;

      if (word == NULL && !first)
        return TRUE;
      bit = dcb_parse_choice (dcb_note_flag_ids[flag], word != NULL ? word : "", words_of[flag], error);
      if (bit < 0)
        return FALSE;
      *(flag == DCB_FLAG_REJECTED ? &notes->rejected : &notes->secret) |= 1U << bit;
    }
}
