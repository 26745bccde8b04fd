/* What the files of a study share. */
#pragma once

#include "dcb-open-game-private.h"
#include "dcb-study.h"

/* Moves the cursor, and tells nobody. */
void dcb_study_place (DcbStudy *self, DcbNode *cursor, DcbNode *line_end);

/* After the game or the gate has changed: leaves what is hidden now, and finds a subject if the old one has gone. */
void dcb_study_settle (DcbStudy *self);

/* Whether the node starts a variation that is not to be shown. */
gboolean dcb_study_hides (const DcbStudy *self, const DcbNode *node);

/* The node or the first of its later siblings that is shown; NULL for none. */
DcbNode *dcb_study_first_shown (const DcbStudy *self, const DcbNode *node);

/* The node, or the last on the way to it that is shown. */
DcbNode *dcb_study_leave_secrets (const DcbStudy *self, DcbNode *node);

/* If the hands are open by agreement, marks the node's notes, or the variation that it lies in. */
gboolean dcb_study_keep_secret (DcbStudy *self, DcbNode *node, DcbSecrets what, GError **error);

void dcb_study_changed (DcbStudy *self, DcbStudyChange change);

/* What an edit's function is given. */
typedef struct
{
  DcbStudy *study;
  gconstpointer data;
} DcbStudyEdit;

/* As dcb_open_game_edit(), from the cursor. */
gboolean dcb_study_edit (DcbStudy *self, DcbStudyChange change, gconstpointer run, DcbGameEdit make, gconstpointer data,
                         GError **error);

/* Fails if a change from that move of the main line on would take a puzzle from its position. */
gboolean dcb_study_check_puzzle_stays (DcbStudy *self, int number, GError **error);
