/* The notes that are only a word or a few, as XML and move lists spell them: <rejected what="mark line"/> and
 * [rejected mark line]. */
#pragma once

#include "dcb-notes.h"

typedef enum
{
  DCB_FLAG_DIAGRAM,
  DCB_FLAG_REJECTED,
  DCB_FLAG_SECRET,
  DCB_FLAGS
} DcbNoteFlag;

/* Ends in NULL. */
extern const char *const dcb_note_flag_ids[];

/* What follows the flag's name, which is nothing for a diagram; NULL if the notes lack the flag. */
char *dcb_note_flag_spell (const DcbNotes *notes, DcbNoteFlag flag);

/* Adds to the notes. `what` may be NULL. */
gboolean dcb_note_flag_parse (DcbNotes *notes, DcbNoteFlag flag, const char *what, GError **error);
