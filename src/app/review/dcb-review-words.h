/* What the review says of the position on show, on screen and aloud. */
#pragma once

#include "dcb-study.h"

/* What may be done now. */
char *dcb_review_describe_step (DcbStudy *study, const DcbView *view);

/* The move that led here, or the whole turn. */
char *dcb_review_describe_move (DcbStudy *study);

/* The same, with its notes, for a screen reader. */
char *dcb_review_speak_move (DcbStudy *study, const DcbView *view);

/* The computer's sentence on the move, and the figures that the view may see; NULL for neither. */
char *dcb_review_describe_verdict (DcbStudy *study, const DcbView *view);
