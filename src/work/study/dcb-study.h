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

/* How closely the game is being looked at. */
typedef enum
{
  DCB_AT_TURN,      /* the cursor ends a turn, which is read as a whole */
  DCB_AT_MOVE,      /* at one move, after which the turn has at most a pass and a refill */
  DCB_IN_OPEN_TURN, /* at one move of a turn that shows them all */
} DcbGrain;

#define DCB_TYPE_STUDY (dcb_study_get_type ())
G_DECLARE_FINAL_TYPE (DcbStudy, dcb_study, DCB, STUDY, GObject)

struct _DcbStudy
{
  GObject parent_instance;
  DcbOpenGame *open;
  const DcbGame *game;
  DcbNode *cursor;  /* the position on show */
  DcbNode *subject; /* the move whose notes are on show: the cursor or, at a whole turn, any move of that */
  DcbGrain grain;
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

/* Secrets: dcb-study-secrets.c. While the hands are closed, so is all that could give one away. */

gboolean dcb_study_is_veiled (const DcbStudy *self);

/* As far as they may be shown. They borrow from the node's. */
DcbNotes dcb_study_notes (const DcbStudy *self, const DcbNode *node);

/* Whether the node or any below it has secret notes, or starts a secret variation. */
gboolean dcb_node_holds_secrets (const DcbNode *top, gboolean computers_too);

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

/* To exactly that move. */
void dcb_study_go (DcbStudy *self, DcbNode *node);

/* The same, with its turn open. */
void dcb_study_go_in_turn (DcbStudy *self, DcbNode *node);

/* To the end of its turn. If `is_subject` is FALSE, that is the move with the most to say. */
void dcb_study_go_to_turn (DcbStudy *self, DcbNode *node, gboolean is_subject);

/* Shows the single moves of the turn, or stops doing so. */
void dcb_study_open_turn (DcbStudy *self, gboolean open);

/* These keep the line on show. The first goes to exactly that move number; the second too, but on past a pass and a
 * refill, as a reader wants it; and the third to the end of the line's turn with that number, from 1. */
void dcb_study_seek (DcbStudy *self, int number);
void dcb_study_seek_note (DcbStudy *self, int number);
void dcb_study_seek_turn (DcbStudy *self, int turn);

/* How many turns have begun on the way to the node. */
int dcb_node_count_turns (const DcbNode *node);

/* The first move of what is on show: the subject or, at a whole turn, the first that this has on the cursor's line. */
DcbNode *dcb_study_first_move (const DcbStudy *self);

/* At a whole turn, its next move after the subject that has something to read, going round; otherwise NULL. */
DcbNode *dcb_study_other_note (const DcbStudy *self);

/* Both return FALSE when there is nowhere to go. The search, like DCB_GO_MARKED, goes round the whole tree. */
gboolean dcb_study_step (DcbStudy *self, DcbGo where);
gboolean dcb_study_find_comment (DcbStudy *self, const char *text);

/* Edits: dcb-study-moves.c and dcb-study-edits.c. Moves are made at the cursor, and notes at the subject. */

/* Whether a move at the position in play lengthens the game, and is not just tried. */
gboolean dcb_study_is_recording (DcbStudy *self);
gboolean dcb_study_set_recording (DcbStudy *self, gboolean recording, GError **error);

/* Follows the move if the game has it, and otherwise starts a variation. A line at a cards step passes first. */
gboolean dcb_study_move (DcbStudy *self, const DcbMove *move, GError **error);

/* Takes the open boxes that leave no choice, as one edit (dcb-claim.h). The first tells how many they are. */
int dcb_study_claimable (DcbStudy *self);
gboolean dcb_study_claim (DcbStudy *self, GError **error);

/* One run of typing is undone at once. */
gboolean dcb_study_comment (DcbStudy *self, const char *text, GError **error);

/* The same mark or drawing again removes it. */
gboolean dcb_study_toggle_mark (DcbStudy *self, DcbMark mark, GError **error);
gboolean dcb_study_toggle_drawing (DcbStudy *self, DcbDrawing drawing, GError **error);
gboolean dcb_study_clear_drawings (DcbStudy *self, GError **error);
gboolean dcb_study_toggle_diagram (DcbStudy *self, GError **error);
gboolean dcb_study_promote (DcbStudy *self, GError **error);

/* Whether the cursor is on a move of the game itself: no variation, and not taken back. */
gboolean dcb_study_is_at_played_move (DcbStudy *self);

/* Deletes dcb_study_first_move() and all that follows it. A line of the computer's is thereby rejected. */
gboolean dcb_study_delete (DcbStudy *self, GError **error);
gboolean dcb_study_set_details (DcbStudy *self, const char *const details[DCB_DETAILS], const char *const *names,
                                GError **error);

/* The computer's notes, which need the hands open. The function adds any nodes that it detaches to `detached`.
 * Consecutive calls with the same `run` are undone at once. */
typedef gboolean (*DcbAnnotate) (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error);

gboolean dcb_study_annotate (DcbStudy *self, gconstpointer run, DcbAnnotate annotate, gconstpointer data,
                             GError **error);

/* The same for the author's word on the computer's notes at a move, which is an edit of its own. */
gboolean dcb_study_overrule (DcbStudy *self, DcbNode *judged, DcbAnnotate annotate, gconstpointer data, GError **error);

gboolean dcb_study_can_undo (DcbStudy *self);
gboolean dcb_study_can_redo (DcbStudy *self);

/* Both return FALSE when there is nothing to do. */
gboolean dcb_study_undo (DcbStudy *self);
gboolean dcb_study_redo (DcbStudy *self);
