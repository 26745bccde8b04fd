/* A position that is being set up: a game with no moves, which need not be possible yet. It keeps itself in a draft,
 * and every change can be undone. */
#pragma once

#include "dcb-game.h"
#include "dcb-open-file.h"

#define DCB_TYPE_SKETCH (dcb_sketch_get_type ())
G_DECLARE_FINAL_TYPE (DcbSketch, dcb_sketch, DCB, SKETCH, DcbOpenFile)

/* From where the game's main line ends, or the last line before that; with NULL, a small empty board of Classic. */
DcbSketch *dcb_sketch_new (const DcbGame *from);
DcbSketch *dcb_sketch_resume (DcbDraft *draft, GError **error);

/* It lasts until the next change. */
const DcbGame *dcb_sketch_get_game (DcbSketch *self);

/* Its work has gone elsewhere, so that no draft of it need stay. */
void dcb_sketch_forget (DcbSketch *self);

gboolean dcb_sketch_can_travel (DcbSketch *self, gboolean forward);
void dcb_sketch_travel (DcbSketch *self, gboolean forward);

/* In place of all that it has, as for dcb_sketch_new(). */
void dcb_sketch_take (DcbSketch *self, const DcbGame *from);

/* The board: dcb-sketch-board.c. */

/* Until its end, all changes are undone together, and each line or box gets what the first did. */
void dcb_sketch_begin_stroke (DcbSketch *self);
void dcb_sketch_end_stroke (DcbSketch *self);

/* Draws the line or rubs it out. `seat` gets it and the boxes that it completes, and may be DCB_NOBODY. */
void dcb_sketch_touch_line (DcbSketch *self, DcbLine line, int seat);

/* Gives the box to the seat, drawing any sides that it lacks, or takes it back. With DCB_NOBODY each touch passes it
 * to the next seat. */
void dcb_sketch_touch_box (DcbSketch *self, int box, int seat);
void dcb_sketch_clear (DcbSketch *self);

/* These keep whatever still has a place. A plain board keeps its size under another variant once it has lines. */
gboolean dcb_sketch_set_variant (DcbSketch *self, const DcbVariant *variant, GError **error);
gboolean dcb_sketch_resize (DcbSketch *self, int columns, int rows, GError **error);

/* The turn and the cards: dcb-sketch-cards.c. */

typedef struct
{
  int first, starter;
  gboolean first_round_over;
  int claimed;
  gboolean backed;
  guint shielded;
  int head_start[DCB_MAX_PLAYERS];
} DcbSketchTurn;

DcbSketchTurn dcb_sketch_get_turn (DcbSketch *self);
void dcb_sketch_set_turn (DcbSketch *self, const DcbSketchTurn *turn);

typedef enum
{
  DCB_HEAP_TABLE,
  DCB_HEAP_HAND,
  DCB_HEAP_PLAYED,   /* against the seat to move */
  DCB_HEAP_DISCARDS, /* besides those, and the forces that an equal deal implies */
  DCB_HEAP_STOCK,
  DCB_HEAP_KINDS
} DcbHeapKind;

typedef struct
{
  int count;
  int most; /* 0 where these rules have no such heap */
  DcbCard cards[DCB_MAX_DECK];
} DcbHeap;

/* `seat` counts only for a table or a hand. */
void dcb_sketch_get_heap (DcbSketch *self, DcbHeapKind kind, int seat, DcbHeap *heap);
void dcb_sketch_set_heap (DcbSketch *self, DcbHeapKind kind, int seat, const DcbCard *cards, int count);

/* Why it is impossible: dcb-sketch-fault.c. */

typedef struct
{
  char *reason;    /* a sentence or two */
  DcbBoxes boxes;  /* where on the board */
  guint seats;     /* a bit for each seat whose cards are at fault */
  gboolean middle; /* the cards that are nobody's are */
} DcbSketchFault;

/* NULL when it is possible. `names` are the seats'. */
DcbSketchFault *dcb_sketch_find_fault (DcbSketch *self, const char *const *names);
void dcb_sketch_fault_free (DcbSketchFault *fault);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbSketchFault, dcb_sketch_fault_free)
