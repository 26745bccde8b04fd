/* What `analyse` prints. */
#pragma once

#include "dcb-book.h"
#include "dcb-figure-words.h"
#include "dcb-summary.h"

/* One move with its sentence, figures and better line. */
void dcb_cli_print_verdict (const DcbGame *game, const DcbNode *node);

/* Every move of the main line that has a sentence, and then the players. */
void dcb_cli_print_analysis (const DcbGame *game, const DcbSummary *summary);
void dcb_cli_print_analysis_json (const DcbGame *game, const DcbSummary *summary, gboolean complete);

/* With a summary for each chapter. */
void dcb_cli_print_book_analysis (const DcbBook *book, const DcbSummary *summaries);
void dcb_cli_print_book_analysis_json (const DcbBook *book, const DcbSummary *summaries, gboolean complete);
