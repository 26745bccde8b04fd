/* A game as people read it, for the window, the web page and the PDF alike: a row is a turn. Moves keep their numbers.
 */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_PIECE_LINE,     /* that completes no box */
  DCB_PIECE_CAPTURES, /* a run of lines that do */
  DCB_PIECE_CARDS,
  DCB_PIECE_PASS,
  DCB_PIECE_REFILL,
} DcbPieceKind;

/* A move stands out if it has something to read (dcb_notes_have_remarks()), has alternatives or starts a variation.
 * Such a move is always a piece of its own. Other passes are in no piece, nor are other refills, unless the seat
 * chooses them. */
typedef struct
{
  const DcbNode *first;
  const DcbNode *last; /* the same, but in a run of captures */
  guint16 boxes;       /* that it completes */
  guint8 kind;         /* DcbPieceKind */
  guint8 stands_out;
} DcbPiece;

/* A player's lines, cards and refill. The first turn of a variation may lack its start, and any line's last its end. */
typedef struct
{
  const DcbNode *first;
  const DcbNode *last;
  const DcbPiece *pieces; /* at least one */
  guint16 n_pieces;
  guint16 boxes;
  guint8 seat;  /* whose turn it is; in teams, the refill is the partner's */
  guint8 depth; /* of variations: 0 on the main line */
  guint8 starts_variation;
} DcbTurnRow;

/* It borrows the game's nodes, and is outdated by any change to their tree or notes. */
typedef struct
{
  DcbTurnRow *turns;
  int n_turns;
  DcbPiece *pieces; /* private */
} DcbReading;

typedef enum
{
  DCB_READ_ALL = 0,
  DCB_READ_MAIN_LINE = 1 << 0, /* lists no variation, and no move stands out for having one */
  DCB_READ_VEILED = 1 << 1,    /* as if the game had no notes or variations that could give a hand away */
} DcbReadFlags;

/* Every turn, in linear time. After a turn come the variations of its moves, in the order of those moves. */
DcbReading *dcb_reading_new (const DcbGame *game, DcbReadFlags flags);
void dcb_reading_free (DcbReading *reading);

/* The index of the turn that holds the move; -1 for the root, or a move that is not listed. */
int dcb_reading_find (const DcbReading *reading, const DcbNode *node);

/* Translated plain text: "c3-d3", "5 boxes", "North and Force". A capture that stands out is "c3-d3 (1 box)". */
char *dcb_piece_label (const DcbRules *rules, const DcbPiece *piece);

/* The pieces with their marks: "5 boxes, c3-d3?!, North and Force". */
char *dcb_turn_row_label (const DcbRules *rules, const DcbTurnRow *turn, DcbReadFlags flags);

/* Whether the move is the first of a player's turn. */
gboolean dcb_node_starts_turn (const DcbNode *node);

/* Whether nothing of the same turn follows on its line. So it is with the root. */
gboolean dcb_node_ends_turn (const DcbNode *node);

/* The last move of the node's turn, on its line. */
DcbNode *dcb_node_turn_end (const DcbNode *node);

/* The first, even where that lies before the node's variation. The root for the root. */
DcbNode *dcb_node_turn_start (const DcbNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbReading, dcb_reading_free)
