/* What the files of the open game share, with its sessions and studies. */
#pragma once

#include "dcb-open-game-outside.h"

enum
{
  DCB_AT_THE_END = G_MAXUINT16 /* a move number beyond any game's */
};

struct _DcbOpenGame
{
  DcbOpenFile parent_instance;
  DcbGame *game;
  DcbGate *gate;
  int in_play; /* a move number on the main line, or DCB_AT_THE_END */
  guint revision, edition;
  GPtrArray *bookmarks;

  GObject *session; /* weak */
  int studies;
  gboolean is_chapter;
  gboolean played;      /* its draft continues at the table, and not in review */
  gboolean recording;   /* a move made in review lengthens the game */
  DcbNode *last_review; /* where a study left its cursor; NULL after play */

  GQueue undo, redo;
  gsize history_weight;
  gconstpointer run; /* of edits that are undone as one */

  gboolean collection_due, collection_told;
  gboolean match_waits;   /* it was finished at the table, and no next game has been dealt */
  gboolean finished_here; /* and so belongs in the collection */
  GFile *filed;           /* its copy there, unless its own file is that */
  char *filed_etag;
  gboolean filed_before; /* the copy is that of an earlier game just like it, and not this one's to change */
};

/* dcb-open-game.c */

/* Takes the game. */
DcbOpenGame *dcb_open_game_new_chapter (DcbGame *game, DcbOpenFile *book);

/* The table has come into view, or play has changed the game and is now at that node. */
void dcb_open_game_enter_play (DcbOpenGame *self);
void dcb_open_game_played (DcbOpenGame *self, const DcbNode *in_play);

/* Has the gate look at the position in play again, which ends any agreement. */
void dcb_open_game_reset_gate (DcbOpenGame *self);

/* As dcb_game_end_at(). */
void dcb_open_game_end_at (DcbOpenGame *self, DcbNode *node);

/* A copy whose main line ends at the position in play. */
DcbGame *dcb_open_game_copy_as_played (DcbOpenGame *self);

/* dcb-open-game-history.c */

/* One that fails must change nothing. One that detaches nodes passes each to dcb_open_game_let_go(). */
typedef gboolean (*DcbGameEdit) (DcbOpenGame *self, gconstpointer data, GError **error);

/* Consecutive edits with the same `run`, unless that is NULL, are undone at once, and undoing goes back to `cursor`. */
gboolean dcb_open_game_edit (DcbOpenGame *self, const DcbNode *cursor, gconstpointer run, DcbGameEdit edit,
                             gconstpointer data, GError **error);
void dcb_open_game_let_go (DcbOpenGame *self, DcbNode *detached);

/* Exchanges the contents of the game with those of another, and keeps each bookmark as near as that allows. */
void dcb_open_game_swap (DcbOpenGame *self, DcbGame *other);

/* Moves those at the node or beyond it to its parent. */
void dcb_open_game_move_bookmarks (DcbOpenGame *self, const DcbNode *going);

/* Undoes or redoes an edit, and moves the cursor and the end of its line to where it was made. FALSE if there is none.
 */
gboolean dcb_open_game_travel (DcbOpenGame *self, gboolean forward, DcbNode **cursor, DcbNode **line_end);
void dcb_open_game_forget_history (DcbOpenGame *self);

/* dcb-open-game-outside.c */

/* From within an edit. */
gboolean dcb_open_game_run_amendment (DcbOpenGame *self, DcbAmend amend, gconstpointer data, GError **error);

/* dcb-open-game-storing.c */

void dcb_open_game_init_storing (DcbOpenFileClass *klass);

/* Takes up what the draft says beside the game. */
void dcb_open_game_read_notes (DcbOpenGame *self, DcbDraft *draft);
