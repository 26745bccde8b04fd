/* The rows of My Games. Signals, by the user only: "open" and "delete" (DcbCollected *entry). */
#pragma once

#include <adwaita.h>

#include "dcb-collection.h"

/* As the collection page's drop-down lists them. */
typedef enum
{
  DCB_NEWEST_FIRST,
  DCB_OLDEST_FIRST,
  DCB_BY_PLAYERS,
  DCB_BY_VARIANT,
  DCB_BY_RESULT
} DcbGameOrder;

#define DCB_TYPE_GAME_LIST (dcb_game_list_get_type ())
G_DECLARE_FINAL_TYPE (DcbGameList, dcb_game_list, DCB, GAME_LIST, AdwBin)

/* Lists those of the DcbCollected that match. It borrows them: call it again as soon as one goes. */
void dcb_game_list_show (DcbGameList *self, GPtrArray *entries, const char *search, DcbGameOrder order);
GPtrArray *dcb_game_list_get_listed (DcbGameList *self);

/* Gives the focus to the row that was last opened. FALSE if there is none. */
gboolean dcb_game_list_focus_opened (DcbGameList *self);
