/* What a move is for, in a strong player's words. Hints and the analysis both put this after the move's name. */
#pragma once

#include "dcb-facts.h"

/* Translated plain sentences, such as "It is a double deal: …", which say only what the position shows. `sequel` is as
 * from dcb_counsel_sequel(), or NULL. */
char *dcb_describe_purpose (const DcbPosition *position, const DcbMove *move, const DcbMove *sequel);

/* Its part for a line. */
char *dcb_describe_line (const DcbPosition *position, DcbLine line, const DcbMove *sequel);

/* The formats are for a line, a play and a refill, and each takes its name; the last text is for a pass. */
char *dcb_name_move (const DcbRules *rules, const DcbMove *move, const char *line, const char *play, const char *refill,
                     const char *pass);

/* Appends a sentence, and frees it. NULL adds nothing. */
static inline void
dcb_add_sentence (GString *text, char *sentence)
{
  if (sentence != NULL)
    g_string_append (text->len > 0 ? g_string_append_c (text, ' ') : text, sentence);
  g_free (sentence);
}
