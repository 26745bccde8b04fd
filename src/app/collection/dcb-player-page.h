/* A player's record, over the games that match a search. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_PLAYER_PAGE (dcb_player_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbPlayerPage, dcb_player_page, DCB, PLAYER_PAGE, DcbPage)

DcbPage *dcb_player_page_new (const char *identity, const char *name, const char *search);
