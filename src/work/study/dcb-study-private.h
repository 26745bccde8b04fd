/* What the files of a study share. */
#pragma once

#include "dcb-open-game-private.h"
#include "dcb-study.h"

/* Moves the cursor, and tells nobody. */
void dcb_study_place (DcbStudy *self, DcbNode *cursor, DcbNode *line_end);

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
