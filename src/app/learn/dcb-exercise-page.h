/* A lesson or a puzzle, on the real board. */
#pragma once

#include "dcb-open-game.h"
#include "dcb-page.h"

#define DCB_TYPE_EXERCISE_PAGE (dcb_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbExercisePage, dcb_exercise_page, DCB, EXERCISE_PAGE, DcbPage)

/* By an id of dcb-syllabus.h. */
DcbPage *dcb_exercise_page_new (const char *id);

/* A game that is a puzzle, alone or as a chapter. */
DcbPage *dcb_exercise_page_new_own (DcbOpenGame *puzzle);
