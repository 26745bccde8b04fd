#pragma once

#include "dcb-page.h"
#include "dcb-variant.h"

#define DCB_TYPE_NEW_GAME_PAGE (dcb_new_game_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbNewGamePage, dcb_new_game_page, DCB, NEW_GAME_PAGE, DcbPage)

/* With NULL, the last game's variant is chosen. */
DcbPage *dcb_new_game_page_new (const DcbVariant *variant);
