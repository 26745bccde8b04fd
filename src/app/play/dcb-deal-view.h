/* What everyone can see while players draft or pick: the board that they choose for, and any open hands. */
#pragma once

#include <adwaita.h>

#include "dcb-theme.h"
#include "dcb-view.h"

#define DCB_TYPE_DEAL_VIEW (dcb_deal_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbDealView, dcb_deal_view, DCB, DEAL_VIEW, AdwBin)

/* Whether there is more to see than the usual empty board. */
gboolean dcb_deal_is_worth_showing (const DcbView *view);

/* `chooser` is lit. With `with_chooser` FALSE that seat's hand is left out, for being on show elsewhere. */
void dcb_deal_view_show (DcbDealView *self, const DcbView *view, const DcbPlayers *players, int chooser,
                         gboolean with_chooser);
