/* Makes a stack of texts say what the card last pointed at does. It is as tall as the longest, so no card moves. */
#pragma once

#include "dcb-card-view.h"

/* The stack's first page is what it says until then. The card is a fitted one. */
void dcb_explain_card_in (GtkStack *explainer, const DcbRules *rules, DcbCardView *card);
