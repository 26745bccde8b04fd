/* A game that is open: one tree, one position in play, one gate and one history of edits, for every session and study
 * of it. It puts itself into the collection when it is finished. */
#pragma once

#include "dcb-gate.h"
#include "dcb-open-file.h"

#define DCB_TYPE_OPEN_GAME (dcb_open_game_get_type ())
G_DECLARE_FINAL_TYPE (DcbOpenGame, dcb_open_game, DCB, OPEN_GAME, DcbOpenFile)

/* Takes the game. `file` and `etag`, where it came from, may be NULL. If that file is open already, or has unsaved work
 * waiting in a draft, it gives that game instead. */
DcbOpenGame *dcb_open_game_new (DcbGame *game, GFile *file, const char *etag);
DcbOpenGame *dcb_open_game_resume (DcbDraft *draft, GError **error);

/* Of a study: see dcb-open-book.h. It is never played at the table, nor filed. */
gboolean dcb_open_game_is_chapter (DcbOpenGame *self);

/* The address lasts as long as the open game. A node may go with any edit: see dcb_open_game_add_bookmark(). */
const DcbGame *dcb_open_game_get_game (DcbOpenGame *self);

/* Where play has got to. What follows it on the main line has been taken back. */
DcbNode *dcb_open_game_in_play (DcbOpenGame *self);
gboolean dcb_open_game_is_over (DcbOpenGame *self);

/* Whether it, or the match that it has brought this far, is unfinished, and nobody would have to pick from unknown
 * cards. */
gboolean dcb_open_game_can_play (DcbOpenGame *self);

/* Between two games of a match the finished one keeps its draft, until the next has one and is handed the match. */
gboolean dcb_open_game_match_waits (DcbOpenGame *self);
void dcb_open_game_hand_on_match (DcbOpenGame *self);

/* Counts changes to the game. */
guint dcb_open_game_revision (DcbOpenGame *self);

/* Counts those that may have taken nodes away. */
guint dcb_open_game_edition (DcbOpenGame *self);

/* Keeps a pointer to a node valid: when the node goes, it points at the last one before it that stays. */
void dcb_open_game_add_bookmark (DcbOpenGame *self, DcbNode **bookmark);
void dcb_open_game_remove_bookmark (DcbOpenGame *self, DcbNode **bookmark);

/* Whether its work goes to the collection when it is closed, and sending it there now. */
gboolean dcb_open_game_is_for_collection (DcbOpenGame *self);
gboolean dcb_open_game_save_in_collection (DcbOpenGame *self, GError **error);
