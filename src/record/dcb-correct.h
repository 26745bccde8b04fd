/* Mending a slip in a record, and keeping the rest of the game. Nothing that a person wrote is ever lost. The
 * computer's notes go from wherever the position has changed. */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_REPLACE_MOVE,
  DCB_INSERT_MOVE, /* after the node, which may be the root */
  DCB_DELETE_MOVE,
} DcbCorrectionKind;

/* What came of a correction. The numbers are of moves; 0 for none. */
typedef struct
{
  DcbGame *game;
  int at;                 /* the new move, or the one before a deleted one */
  int kept;               /* how many of the later moves fit, less passes */
  int exchanged;          /* in the new game: a later move drew the new line, and now draws the one that was replaced */
  int recast;             /* in the new game: it played a table card that was mended, and now plays the right one */
  int dropped;            /* in the old game: a later move drew the line that was inserted */
  int assumed;            /* in the new game: the first refill that the record lacked */
  int misfit;             /* in the old game: the first move of the main line that is not legal any more */
  char *reason;           /* why it is not; translated */
  gboolean old_line_kept; /* as a variation, since some of it, or a note or variation on it, has no place */
  gboolean lost_ending, lost_analysis;
} DcbCorrected;

/* `node` is on the main line; a deletion takes no move. Passes come and go as they are needed. */
DcbCorrected *dcb_game_correct (const DcbGame *game, DcbCorrectionKind kind, const DcbNode *node, const DcbMove *move,
                                GError **error);

/* With other deals and picks. It is refused if one of a person's moves would not be legal with them, since not even a
 * variation could hold that. */
DcbCorrected *dcb_game_correct_cards (const DcbGame *game, const DcbSetup *setup, GError **error);

void dcb_corrected_free (DcbCorrected *corrected);

/* dcb-correct-words.c: translated sentences on what became of the rest of `before`. */
char *dcb_corrected_describe (const DcbCorrected *corrected, const DcbGame *before);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbCorrected, dcb_corrected_free)
