/* What a move list says in [brackets]: notes on a move, and facts about the whole game. */
#pragma once

#include "dcb-builder.h"
#include "dcb-preamble.h"

typedef enum
{
  DCB_BRACKET_AUTHOR,
  DCB_BRACKET_EVALUATION,
  DCB_BRACKET_JUDGEMENT,
  DCB_BRACKET_MADE_AS,
  DCB_BRACKET_PUZZLE,
  DCB_BRACKET_ENDING,
  DCB_BRACKET_FLAG,
  DCB_BRACKET_DRAWING,
  DCB_BRACKET_KINDS
} DcbBracketKind;

/* The words that each kind can start with. Each list ends in NULL. */
extern const char *const *const dcb_bracket_words[DCB_BRACKET_KINDS];

/* Notes go straight to the builder. The rest waits here for the game's last move. */
typedef struct
{
  const DcbRules *rules;
  DcbBuilder *builder;
  DcbField *puzzle;
  DcbAuthor by; /* of the next mark, comment or variation */
  DcbMadeAs made_as;
  DcbEnding ending;
  int ending_line;
} DcbBrackets;

/* `inside` is in lower case. `has_move` says whether the variation in hand has a move yet. */
gboolean dcb_brackets_read (DcbBrackets *brackets, const char *inside, int line, gboolean has_move, GError **error);

/* Once the builder has finished. After an error, `line` is at the bracket to blame. */
gboolean dcb_brackets_finish (const DcbBrackets *brackets, DcbGame *game, int *line, GError **error);
