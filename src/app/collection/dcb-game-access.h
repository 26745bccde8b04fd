/* What the pages of this room do with the collection, off the main thread. Nothing more happens to a page that has been
 * covered or closed by then, but for its listing. */
#pragma once

#include "dcb-page.h"
#include "dcb-player-record.h"

/* The entries, from dcb_collection_list_scored(), are borrowed. It cancels the page's last listing. */
typedef void (*DcbListed) (DcbPage *page, GPtrArray *entries);
void dcb_list_games (DcbPage *page, GCancellable **listing, DcbListed listed);

/* Opens it for review at that dcb_game_node_index(), which on the main line is the move's number; with -1, as usual. */
void dcb_review_collected (DcbPage *page, GFile *file, int node);

/* Makes puzzles as dcb_compile_practice() does, and takes them to "go.solve" or "go.study". It takes the record. */
void dcb_practise (DcbPage *page, DcbPlayerRecord *record, int kind, const char *name, const char *action);

/* Asks how, and analyses the GFile in the background. `some_done` offers to analyse again those that are. */
void dcb_ask_to_analyse (DcbPage *page, GPtrArray *files, gboolean some_done);
