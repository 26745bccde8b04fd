/* The forms that correct what a record says beside its moves. The hands must be open. */
#pragma once

#include "dcb-review-parts.h"

void dcb_form_cards (DcbReviewCorrector *corrector);

/* Fails for a game that its rules have ended. */
gboolean dcb_form_ending (DcbReviewCorrector *corrector, GError **error);
