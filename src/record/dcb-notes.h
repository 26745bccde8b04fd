/* What people and the analysis attach to a move, or to the starting position. */
#pragma once

#include "dcb-grid.h"

typedef enum
{
  DCB_BY_PERSON,
  DCB_BY_COMPUTER,
  DCB_AUTHORS
} DcbAuthor;

typedef enum
{
  DCB_MARK_NONE,
  DCB_MARK_BRILLIANT,
  DCB_MARK_GOOD,
  DCB_MARK_INTERESTING,
  DCB_MARK_DUBIOUS,
  DCB_MARK_MISTAKE,
  DCB_MARK_BLUNDER,
  DCB_MARKS
} DcbMark;

typedef struct
{
  const char *id;     /* in files */
  const char *symbol; /* "!!" */
  const char *label;  /* untranslated */
} DcbMarkInfo;

extern const DcbMarkInfo dcb_marks[DCB_MARKS];

typedef enum
{
  DCB_DRAWING_ARROW,
  DCB_DRAWING_CIRCLE,
  DCB_DRAWING_LINE,
  DCB_DRAWING_BOX,
} DcbDrawingKind;
typedef enum
{
  DCB_INK_GREEN,
  DCB_INK_RED,
  DCB_INK_BLUE,
  DCB_INK_YELLOW,
  DCB_INKS
} DcbInk;

/* A shape drawn on the board. */
typedef struct
{
  guint8 kind; /* DcbDrawingKind */
  guint8 pen;  /* DcbInk */
  gint16 at;   /* a dot, a DcbLine or a box */
  gint16 to;   /* the dot that an arrow points at; otherwise 0 */
} DcbDrawing;

typedef enum
{
  DCB_UNEVALUATED,
  DCB_ESTIMATED,
  DCB_EXACT
} DcbCertainty;

enum
{
  DCB_MOST_BOXES = 9999
}; /* bounds an evaluation */

/* Of the position after the move. Files keep two decimals. */
typedef struct
{
  DcbCertainty certainty;
  double value; /* by how many points seat 0's side will end ahead of the best other side */
  double loss;  /* the points that the move cost its player, by what that player could know */
} DcbEvaluation;

/* A plain value that borrows its text and drawings; the game keeps its own copy. */
typedef struct
{
  const char *comment[DCB_AUTHORS]; /* NULL for none */
  DcbMark mark;
  DcbAuthor mark_by;
  DcbEvaluation evaluation;
  const DcbDrawing *drawings;
  int n_drawings;
} DcbNotes;

/* A deep copy, with its text cleaned for files; NULL when there is nothing in it. */
DcbNotes *dcb_notes_copy (const DcbNotes *notes);
void dcb_notes_free (DcbNotes *notes);

/* The same less all that the computer added. It borrows from the original. */
DcbNotes dcb_notes_by_person (const DcbNotes *notes);
gboolean dcb_notes_are_empty (const DcbNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbNotes, dcb_notes_free)
