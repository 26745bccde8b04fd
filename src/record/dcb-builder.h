/* Grows a game's tree from moves in the order of a file, refereeing as it goes, in constant time for each. Every
 * reader uses it. */
#pragma once

#include "dcb-game.h"

typedef struct DcbBuilder DcbBuilder;

/* Notes that are being gathered for one node. */
typedef struct
{
  DcbNotes notes; /* less the comments and drawings */
  GString *comment[DCB_AUTHORS];
  GArray *drawings;
} DcbGathered;

/* Borrows a game with no moves, in which everyone has picked. */
DcbBuilder *dcb_builder_new (DcbGame *game);
void dcb_builder_free (DcbBuilder *builder);

/* Announces a move, so that a pass that was left out before a line is made. Returns the move's number. */
int dcb_builder_expect (DcbBuilder *builder, DcbMoveKind kind);

/* NULL on error; the message does not name the move. */
DcbNode *dcb_builder_add (DcbBuilder *builder, const DcbMove *move, GError **error);

/* Puts "move 17: " before the message, and returns FALSE. */
gboolean dcb_builder_blame (int number, GError **error);

/* Starts an alternative to the last move. Closing gives the variation's first node, or NULL if it has none. */
gboolean dcb_builder_open (DcbBuilder *builder, DcbAuthor author, GError **error);
DcbNode *dcb_builder_close (DcbBuilder *builder);
int dcb_builder_depth (const DcbBuilder *builder);

/* The position after the last move, which can then take no more variations. */
const DcbPosition *dcb_builder_position (DcbBuilder *builder);

/* The notes of the last move. Before the first, they are the start's, or in a variation its first move's. */
DcbGathered *dcb_builder_notes (DcbBuilder *builder);
DcbGathered *dcb_builder_start_notes (DcbBuilder *builder);

/* A second comment becomes a new paragraph. */
gboolean dcb_gathered_add_comment (DcbGathered *gathered, DcbAuthor by, const char *text, GError **error);
void dcb_gathered_add_drawing (DcbGathered *gathered, const DcbDrawing *drawing);

/* Completes the tree. Until then the game is fit only to be freed. */
gboolean dcb_builder_finish (DcbBuilder *builder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbBuilder, dcb_builder_free)
