/* What an evening adds to a game in play: the match score, the offer to end, and the pause. It is hidden while it has
 * nothing to show. */
#pragma once

#include "dcb-page.h"
#include "dcb-session.h"

#define DCB_TYPE_EVENING_BAR (dcb_evening_bar_get_type ())
G_DECLARE_FINAL_TYPE (DcbEveningBar, dcb_evening_bar, DCB, EVENING_BAR, GtkBox)

/* From then on it keeps itself up to date, and stops the clocks while a dialog is over the page. It also gives the page
 * the actions of dcb-evening-actions.h. */
void dcb_evening_bar_follow (DcbEveningBar *self, DcbPage *page, DcbSession *session);
