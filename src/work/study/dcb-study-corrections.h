/* Correcting the game that a study shows. Each needs the hands open, and is undone like any other edit. `report` gets
 * translated sentences on what became of the rest, which may be none. */
#pragma once

#include "dcb-correct.h"
#include "dcb-study.h"

/* Leaves the cursor on the correction. A line that is given for a turn's cards replaces that turn's last line. */
gboolean dcb_study_correct (DcbStudy *self, DcbCorrectionKind kind, const DcbNode *node, const DcbMove *move,
                            char **report, GError **error);
gboolean dcb_study_correct_cards (DcbStudy *self, const DcbSetup *setup, char **report, GError **error);

/* After the last move that was played. DCB_ENDING_NONE takes an ending back. */
gboolean dcb_study_set_ending (DcbStudy *self, DcbEnding ending, GError **error);
