#pragma once

#include "dcb-page.h"
#include "dcb-session.h"

#define DCB_TYPE_PLAY_PAGE (dcb_play_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbPlayPage, dcb_play_page, DCB, PLAY_PAGE, DcbPage)

/* Takes the game. `file` and `etag` may be NULL. */
DcbPage *dcb_play_page_new (DcbGame *game, GFile *file, const char *etag);
DcbPage *dcb_play_page_resume (DcbDraft *draft, GError **error);

const DcbGame *dcb_play_page_get_game (DcbPlayPage *self);
