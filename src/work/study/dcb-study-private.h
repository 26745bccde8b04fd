/* What the files of a study share. */
#pragma once

#include "dcb-open-game-private.h"
#include "dcb-study.h"

/* Moves the cursor, and tells nobody. */
void dcb_study_place (DcbStudy *self, DcbNode *cursor, DcbNode *line_end);

void dcb_study_changed (DcbStudy *self, DcbStudyChange change);
