/* A game of a variant, played by computers from a fixed seed, and the turn in it that teaches most. */
#pragma once

#include "dcb-position.h"

typedef struct
{
  const DcbRules *rules; /* borrowed */
  DcbSetup setup;
  GArray *moves; /* of DcbMove: the whole game */
  guint first;   /* the turn's first move */
  guint end;     /* the move after its last: the next player's first line, unless the game is over */
} DcbExample;

/* Looks for a short turn that has what is special about the rules: boxes up to the cap, own cards, a limit that needs
 * its Force. The same rules give the same example. */
DcbExample *dcb_example_new (const DcbRules *rules);
void dcb_example_free (DcbExample *example);

/* After that many moves. */
void dcb_example_position (const DcbExample *example, guint moves, DcbPosition *position);

/* Of the positions that wait for a line, the earliest that the judge rates highest. */
typedef int (*DcbPositionJudge) (const DcbPosition *position, gconstpointer data);
void dcb_example_find (const DcbExample *example, DcbPositionJudge judge, gconstpointer data, DcbPosition *best);

/* Whether a play stands, and would be void without its Forces. */
gboolean dcb_play_rests_on_force (const DcbPosition *position, const DcbMove *play);

static inline const DcbMove *
dcb_example_move (const DcbExample *example, guint index)
{
  return &g_array_index (example->moves, DcbMove, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbExample, dcb_example_free)
