/* The middle of the table: the cards in force, what they and house rules are doing, and the discards. */
#pragma once

#include "dcb-card-row.h"
#include "dcb-theme.h"
#include "dcb-view.h"

#define DCB_TYPE_MIDDLE (dcb_middle_get_type ())
G_DECLARE_FINAL_TYPE (DcbMiddle, dcb_middle, DCB, MIDDLE, GtkWidget)

/* `status` may be NULL. */
void dcb_middle_show (DcbMiddle *self, const DcbView *view, const DcbPlayers *players, const char *status);

DcbCardRow *dcb_middle_get_cards (DcbMiddle *self);
DcbCardRow *dcb_middle_get_discards (DcbMiddle *self);
