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
  DCB_EXACT,
  DCB_PROVED, /* the chance is certain, and the margin an estimate */
  DCB_CERTAINTIES
} DcbCertainty;

enum
{
  DCB_MOST_BOXES = 9999
}; /* bounds an evaluation */

/* Of the position after the move, through the public's eyes. Files keep two decimals, and three of a chance. */
typedef struct
{
  DcbCertainty certainty;
  double value;        /* by how many points seat 0's side will end ahead of the best other side */
  double loss;         /* the points that the move cost its player, by what that player could know */
  gboolean has_chance; /* release 1.0 gave none */
  double chance;       /* that seat 0's side wins, from 0 to 1 */
} DcbEvaluation;

/* A side's final lead, and its chance of winning. */
typedef struct
{
  double value;
  double chance;
} DcbProspect;

/* Whose eyes a move is judged through. */
typedef enum
{
  DCB_SIGHT_PLAYER, /* those of whoever made it */
  DCB_SIGHT_OPEN,   /* every hand is open */
  DCB_SIGHTS
} DcbSight;

/* A move beside the best one, both for its player and through the same eyes. */
typedef struct
{
  DcbCertainty certainty;
  DcbProspect played;
  DcbProspect best; /* the same, unless another move is known to be better */
} DcbJudgement;

static inline gboolean
dcb_judgement_has_better (const DcbJudgement *judgement)
{
  return judgement->best.value != judgement->played.value || judgement->best.chance != judgement->played.chance;
}

/* As a file would give it back. */
DcbProspect dcb_prospect_round (DcbProspect prospect);

/* What the analysis says of a move, beyond its figures. */
typedef enum
{
  DCB_REMARK_MARK = 1 << 0,
  DCB_REMARK_SENTENCE = 1 << 1,
  DCB_REMARK_LINE = 1 << 2, /* the better one */
  DCB_REMARKS_ALL = (1 << 3) - 1
} DcbRemarks;

/* What a person did while the hands of an unfinished game were open by agreement, and so may give one away. */
typedef enum
{
  DCB_SECRET_NOTES = 1 << 0,     /* the comment, mark and drawings */
  DCB_SECRET_VARIATION = 1 << 1, /* the one that this move starts */
} DcbSecrets;

/* A plain value that borrows its text and drawings; the game keeps its own copy. */
typedef struct
{
  const char *comment[DCB_AUTHORS]; /* NULL for none */
  DcbMark mark;
  DcbAuthor mark_by;
  DcbEvaluation evaluation;
  DcbJudgement judgement[DCB_SIGHTS];
  const DcbDrawing *drawings;
  int n_drawings;
  guint8 diagram;  /* the author wants exports to picture the position after this move */
  guint8 rejected; /* DcbRemarks that the author does not want, and that no analysis adds again */
  guint8 secret;   /* DcbSecrets */
} DcbNotes;

/* A deep copy, with its text cleaned for files; NULL when there is nothing in it. */
DcbNotes *dcb_notes_copy (const DcbNotes *notes);
void dcb_notes_free (DcbNotes *notes);

/* The same less all that the computer added. It borrows from the original. */
DcbNotes dcb_notes_by_person (const DcbNotes *notes);

/* The same less all that could give a hand away: the computer's, and a person's secrets. */
DcbNotes dcb_notes_veiled (const DcbNotes *notes);
gboolean dcb_notes_are_empty (const DcbNotes *notes);

/* Whether there is something for a reader: a comment, mark, drawing or diagram, and not just figures. */
gboolean dcb_notes_have_remarks (const DcbNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbNotes, dcb_notes_free)
