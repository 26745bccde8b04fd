/* A game under review: a cursor in it, edits that can be undone, and the draft that keeps them safe. Read the
 * structure freely; an edit that fails changes nothing. */
#pragma once

#include "dcb-draft.h"
#include "dcb-game.h"
#include "dcb-view.h"

typedef struct
{
  DcbGame *game; /* undo and redo replace it, and every node with it */
  DcbNode *cursor;
  DcbNode *line_end; /* of the line on show, which runs through the cursor */
  guint revision;    /* counts changes to the game */

  gboolean hands_open; /* FALSE while an unfinished game has cards to hide */
  int eyes;            /* may be assigned; it counts only once the hands are open */
  gboolean recording;  /* may be assigned: a move at the end lengthens the game, and is not just tried */
  GFile *file;         /* NULL until it is saved */
  char *etag;
  DcbDraft *draft;

  /* Private. */
  GQueue undo, redo;
  gsize history_weight;
  gconstpointer open_edit;
  gboolean touched;
  GBytes *saved; /* the game as it was opened or last saved; NULL if it is untouched, or came from a draft */
} DcbStudy;

/* Takes the game. `file` and `etag` may be NULL. */
DcbStudy *dcb_study_new (DcbGame *game, GFile *file, const char *etag);
void dcb_study_free (DcbStudy *study);

/* The position at the cursor, as far as the eyes may see. */
void dcb_study_view (const DcbStudy *study, DcbView *view);

/* For when the players of an unfinished game have agreed. */
void dcb_study_open_hands (DcbStudy *study);

/* Steps: dcb-study-steps.c. */

typedef enum
{
  DCB_GO_FIRST,
  DCB_GO_BACK_TURN,
  DCB_GO_BACK,
  DCB_GO_FORWARD,
  DCB_GO_FORWARD_TURN,
  DCB_GO_LAST,
  DCB_GO_MAIN_LINE,
  DCB_GO_ALTERNATIVE,
  DCB_GO_MARKED
} DcbGo;

void dcb_study_go (DcbStudy *study, DcbNode *node);

/* To that move number, keeping the line on show. */
void dcb_study_seek (DcbStudy *study, int number);

/* Both return FALSE when there is nowhere to go. The search, like DCB_GO_MARKED, goes round the whole tree. */
gboolean dcb_study_step (DcbStudy *study, DcbGo where);
gboolean dcb_study_find_comment (DcbStudy *study, const char *text);

/* Edits: dcb-study-edits.c. All but the details are made at the cursor. */

/* Follows the move if the game has it, and otherwise starts a variation. A line at a cards step passes first. */
gboolean dcb_study_move (DcbStudy *study, const DcbMove *move, GError **error);

/* One run of typing is undone at once. */
gboolean dcb_study_comment (DcbStudy *study, const char *text, GError **error);

/* The same mark or drawing again removes it. */
gboolean dcb_study_toggle_mark (DcbStudy *study, DcbMark mark, GError **error);
gboolean dcb_study_toggle_drawing (DcbStudy *study, DcbDrawing drawing, GError **error);
gboolean dcb_study_clear_drawings (DcbStudy *study, GError **error);
gboolean dcb_study_promote (DcbStudy *study, GError **error);

/* Deletes the move and all that follows it. */
void dcb_study_delete (DcbStudy *study);
gboolean dcb_study_set_details (DcbStudy *study, const char *const details[DCB_DETAILS], const char *const *names,
                                GError **error);

/* Any other edit. Consecutive ones with the same `run`, unless that is NULL, are undone at once. A function that
 * detaches nodes calls dcb_study_let_go() for each. */
typedef gboolean (*DcbEditFunc) (DcbStudy *study, gconstpointer data, GError **error);

gboolean dcb_study_edit (DcbStudy *study, gconstpointer run, DcbEditFunc edit, gconstpointer data, GError **error);

/* Takes the cursor out of a detached node, and frees that. */
void dcb_study_let_go (DcbStudy *study, DcbNode *detached);

/* Both return FALSE when there is nothing to do. */
gboolean dcb_study_undo (DcbStudy *study);
gboolean dcb_study_redo (DcbStudy *study);

/* Keeping: dcb-study-keeping.c. */

DcbStudy *dcb_study_resume (DcbDraft *draft, GError **error);

/* To be called after edits: stores the draft, or discards it if nothing is unsaved. `unsaved` may be NULL. */
gboolean dcb_study_keep (DcbStudy *study, gboolean *unsaved, GError **error);

/* Whether it is a game of the collection, or one recorded to its end. */
gboolean dcb_study_is_for_collection (const DcbStudy *study);

/* On leaving. Such a game is saved there if it can be; anything else stays a draft. */
gboolean dcb_study_put_away (DcbStudy *study, gboolean *unsaved, GError **error);

/* Notes that these bytes are now in that file. */
void dcb_study_mark_saved (DcbStudy *study, GFile *file, const char *etag, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbStudy, dcb_study_free)
