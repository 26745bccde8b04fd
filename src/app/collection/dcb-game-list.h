/* The rows of My Games. Signals:
 *   "open" (DcbCollected *entry, int node)  `node` is where the search matched a comment, or -1
 *   "delete" (DcbCollected *entry)
 *   "selection-changed" ()                  or what is listed has */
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
GPtrArray *dcb_game_list_get_entries (DcbGameList *self);
GPtrArray *dcb_game_list_get_listed (DcbGameList *self);
void dcb_game_list_open (DcbGameList *self, guint position);

/* While it is selecting, a click selects a game and does not open it. A selected game counts only while it is listed.
 */
gboolean dcb_game_list_is_selecting (DcbGameList *self);
void dcb_game_list_set_selecting (DcbGameList *self, gboolean selecting);
void dcb_game_list_select (DcbGameList *self, GPtrArray *files);
guint dcb_game_list_count_selected (DcbGameList *self);

/* Selects all that are listed or, if they are, none of them. */
void dcb_game_list_toggle_all (DcbGameList *self);

/* The selected DcbCollected or, unless it is selecting, all listed ones that can be read. */
GPtrArray *dcb_game_list_dup_chosen (DcbGameList *self);

/* Gives the focus to the row that was last opened. FALSE if there is none. */
gboolean dcb_game_list_focus_opened (DcbGameList *self);
