/* An open game under review: a cursor in it, and whose eyes it is seen through. Its edits are the game's own, so they
 * are stored, and every other study and session sees them. Read the structure freely; an edit that fails changes
 * nothing, and one that would give away a hidden card fails with DCB_GATE_ERROR_CLOSED.
 *
 * Signal: "changed" (DcbStudyChange change). */
#pragma once

#include "dcb-open-game.h"

typedef enum
{
  DCB_STUDY_UPDATED, /* by anything else, such as analysis, saving or another window */
  DCB_STUDY_STEPPED,
  DCB_STUDY_EDITED,
  DCB_STUDY_TYPED, /* only the comment at the cursor has changed */
} DcbStudyChange;

#define DCB_TYPE_STUDY (dcb_study_get_type ())
G_DECLARE_FINAL_TYPE (DcbStudy, dcb_study, DCB, STUDY, GObject)

struct _DcbStudy
{
  GObject parent_instance;
  DcbOpenGame *open;
  const DcbGame *game;
  DcbNode *cursor;
  DcbNode *line_end; /* of the line on show, which runs through the cursor */

  /* Private. */
  int eyes;
  DcbStudyChange change; /* that is being made */
  gboolean closed;
};

DcbStudy *dcb_study_new (DcbOpenGame *open);

/* Once a game's last study is closed, an agreement to open its hands lapses. */
void dcb_study_close (DcbStudy *self);

/* Hidden cards: all of these ask the gate. */

/* The position at the cursor, as far as the eyes may see. */
void dcb_study_view (DcbStudy *self, DcbView *view);

/* `error` may be NULL. */
gboolean dcb_study_hands_are_open (DcbStudy *self, GError **error);

/* For when the players of an unfinished game have agreed. */
void dcb_study_agree (DcbStudy *self);

/* A seat, DCB_EYES_PUBLIC or DCB_EYES_ALL. */
gboolean dcb_study_set_eyes (DcbStudy *self, int eyes, GError **error);

/* The whole game, as for analysis. */
DcbGame *dcb_study_copy (DcbStudy *self, GError **error);

/* The moves up to that node, as a game of its own to play on from or to deal again. */
DcbGame *dcb_study_branch (DcbStudy *self, const DcbNode *node, GError **error);

/* The game as far as it has been played or, for a picture, with `node` for the cursor. `public` is set if it must be
 * shown as the public saw it: a picture never has a hand that the screen hides. */
DcbGame *dcb_study_copy_to_share (DcbStudy *self, gboolean picture, const DcbNode **node, gboolean *public);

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

void dcb_study_go (DcbStudy *self, DcbNode *node);

/* To that move number, keeping the line on show. */
void dcb_study_seek (DcbStudy *self, int number);

/* Both return FALSE when there is nowhere to go. The search, like DCB_GO_MARKED, goes round the whole tree. */
gboolean dcb_study_step (DcbStudy *self, DcbGo where);
gboolean dcb_study_find_comment (DcbStudy *self, const char *text);

/* Edits: dcb-study-edits.c. All but the details are made at the cursor. */

/* Whether a move at the position in play lengthens the game, and is not just tried. */
gboolean dcb_study_is_recording (DcbStudy *self);
gboolean dcb_study_set_recording (DcbStudy *self, gboolean recording, GError **error);

/* Follows the move if the game has it, and otherwise starts a variation. A line at a cards step passes first. */
gboolean dcb_study_move (DcbStudy *self, const DcbMove *move, GError **error);

/* One run of typing is undone at once. */
gboolean dcb_study_comment (DcbStudy *self, const char *text, GError **error);

/* The same mark or drawing again removes it. */
gboolean dcb_study_toggle_mark (DcbStudy *self, DcbMark mark, GError **error);
gboolean dcb_study_toggle_drawing (DcbStudy *self, DcbDrawing drawing, GError **error);
gboolean dcb_study_clear_drawings (DcbStudy *self, GError **error);
gboolean dcb_study_promote (DcbStudy *self, GError **error);

/* Whether the cursor is on a move of the game itself: no variation, and not taken back. */
gboolean dcb_study_is_at_played_move (DcbStudy *self);

/* Deletes the move and all that follows it. */
gboolean dcb_study_delete (DcbStudy *self, GError **error);
gboolean dcb_study_set_details (DcbStudy *self, const char *const details[DCB_DETAILS], const char *const *names,
                                GError **error);

/* The computer's notes, which need the hands open. The function adds any nodes that it detaches to `detached`.
 * Consecutive calls with the same `run` are undone at once. */
typedef gboolean (*DcbAnnotate) (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error);

gboolean dcb_study_annotate (DcbStudy *self, gconstpointer run, DcbAnnotate annotate, gconstpointer data,
                             GError **error);

gboolean dcb_study_can_undo (DcbStudy *self);
gboolean dcb_study_can_redo (DcbStudy *self);

/* Both return FALSE when there is nothing to do. */
gboolean dcb_study_undo (DcbStudy *self);
gboolean dcb_study_redo (DcbStudy *self);
