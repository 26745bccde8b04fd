/* The parts of the review page, each a DcbReviewPart. The page joins their signals to each other. */
#pragma once

#include "dcb-advice.h"
#include "dcb-review-part.h"
#include "dcb-summary.h"

/* The header bar, with the commands on the game as a whole. */
#define DCB_TYPE_REVIEW_HEADER (dcb_review_header_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewHeader, dcb_review_header, DCB, REVIEW_HEADER, DcbReviewPart)

/* Exporting, copying and pasting. */
#define DCB_TYPE_SHARE_BUTTON (dcb_share_button_get_type ())
G_DECLARE_FINAL_TYPE (DcbShareButton, dcb_share_button, DCB, SHARE_BUTTON, DcbReviewPart)
GMenuModel *dcb_share_button_get_menu (DcbShareButton *self);

/* The players' panels, and the discards. */
#define DCB_TYPE_REVIEW_SEATS (dcb_review_seats_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewSeats, dcb_review_seats, DCB, REVIEW_SEATS, DcbReviewPart)

typedef enum
{
  DCB_SEATS_COLUMN,
  DCB_SEATS_ROOMY_COLUMN,
  DCB_SEATS_IN_PAIRS, /* two abreast, in a tab */
} DcbSeatsShape;

void dcb_review_seats_set_shape (DcbReviewSeats *self, DcbSeatsShape shape);

/* The board with what is drawn on it, the last move above and the next one below. */
#define DCB_TYPE_REVIEW_BOARD (dcb_review_board_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewBoard, dcb_review_board, DCB, REVIEW_BOARD, DcbReviewPart)

/* Lights a line; DCB_NO_LINE for none. */
void dcb_review_board_point (DcbReviewBoard *self, DcbLine line);

/* Puts the value of each line on it; NULL for none. */
void dcb_review_board_show_advice (DcbReviewBoard *self, const DcbAdvice *advice);

/* Shows a mistake in place of the position's drawings, until it is NULL. */
void dcb_review_board_show_mistake (DcbReviewBoard *self, const DcbMove *mistake);

/* Says why a move was not made, above the board, where it covers no button. The next change takes it away. */
void dcb_review_board_refuse (DcbReviewBoard *self, const char *why);

/* Whether the arrow keys should move on the board: it has the focus, and not from a click. */
gboolean dcb_review_board_needs_arrows (DcbReviewBoard *self);

/* The chance of winning with the marks on it, where the comments are in view too. */
#define DCB_TYPE_REVIEW_GRAPH (dcb_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewGraph, dcb_review_graph, DCB, REVIEW_GRAPH, DcbReviewPart)

void dcb_review_graph_set_form (DcbReviewGraph *self, gboolean wanted, gboolean low);

/* The buttons and the slider that step through the game, and autoplay. */
#define DCB_TYPE_REVIEW_STEPPER (dcb_review_stepper_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewStepper, dcb_review_stepper, DCB, REVIEW_STEPPER, DcbReviewPart)

void dcb_review_stepper_focus (DcbReviewStepper *self);

/* The tree of moves, with the marks and comments of the one on show.
 * Signals: "line-pointed" (int line); "wanted" (gboolean comment), when it must be in view to take the focus. */
#define DCB_TYPE_REVIEW_NOTES (dcb_review_notes_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewNotes, dcb_review_notes, DCB, REVIEW_NOTES, DcbReviewPart)

void dcb_review_notes_focus (DcbReviewNotes *self);
gboolean dcb_review_notes_is_typing (DcbReviewNotes *self);

/* The marks and comments. They lie in an AdwBin below the tree, and the page may move them to another. */
GtkWidget *dcb_review_notes_get_remarks (DcbReviewNotes *self);

/* What the computer says of the move on show, and the author's word on it. Signal: "line-pointed" (int line). */
#define DCB_TYPE_REVIEW_VERDICT (dcb_review_verdict_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewVerdict, dcb_review_verdict, DCB, REVIEW_VERDICT, DcbReviewPart)

/* The height at which nothing has to be scrolled. */
int dcb_review_verdict_fit_height (DcbReviewVerdict *self, int width);

/* The charts and summaries of the line on show, around a runner and the advice.
 * Signals: "wanted" (), as analysis starts; "advised" (const DcbAdvice *advice). */
#define DCB_TYPE_REVIEW_ANALYSIS (dcb_review_analysis_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewAnalysis, dcb_review_analysis, DCB, REVIEW_ANALYSIS, DcbReviewPart)

/* Behind a tab it covers the computer's comment, and so repeats it, and leaves the chance of winning to the graph under
 * the board. */
void dcb_review_analysis_set_in_tab (DcbReviewAnalysis *self, gboolean in_tab);

/* No advice is given while the user is to find the move. */
void dcb_review_analysis_set_silent (DcbReviewAnalysis *self, gboolean silent);

/* Analyses a whole line, and writes it into the study as it comes.
 * Signals: "started" (); "ended" (const DcbSummary *summary), with NULL unless it has weighed the deal. */
#define DCB_TYPE_ANALYSIS_RUNNER (dcb_analysis_runner_get_type ())
G_DECLARE_FINAL_TYPE (DcbAnalysisRunner, dcb_analysis_runner, DCB, ANALYSIS_RUNNER, DcbReviewPart)

gboolean dcb_analysis_runner_is_running (DcbAnalysisRunner *self);

/* With the effort that the user has chosen. */
DcbAnalysisOptions dcb_chosen_analysis_options (void);

/* The value of each move in the position on show. Signal: "advised" (const DcbAdvice *advice), with NULL for none. */
#define DCB_TYPE_REVIEW_ADVICE (dcb_review_advice_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewAdvice, dcb_review_advice, DCB, REVIEW_ADVICE, DcbReviewPart)

void dcb_review_advice_set_silent (DcbReviewAdvice *self, gboolean silent);

/* Each of a player's mistakes as a puzzle. What is tried here is judged, and never written into the game.
 * Signals: "posed" (const DcbMove *mistake), with NULL at the end; "line-pointed" (int line). */
#define DCB_TYPE_REVIEW_RETRY (dcb_review_retry_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewRetry, dcb_review_retry, DCB, REVIEW_RETRY, DcbReviewPart)

/* Returns FALSE if no mistake is being retried, and the move is not for this part. */
gboolean dcb_review_retry_take_move (DcbReviewRetry *self, const DcbMove *move, GError **error);

/* The bar between the chapters of a study, with the commands that make chapters and puzzles. */
#define DCB_TYPE_REVIEW_CHAPTERS (dcb_review_chapters_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewChapters, dcb_review_chapters, DCB, REVIEW_CHAPTERS, DcbReviewPart)

/* Corrections of the record, and the bar that tells of them.
 * Signal: "posed" (const DcbMove *wrong), while the move to replace it is awaited, and with NULL at the end. */
#define DCB_TYPE_REVIEW_CORRECTOR (dcb_review_corrector_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewCorrector, dcb_review_corrector, DCB, REVIEW_CORRECTOR, DcbReviewPart)

/* Returns FALSE if no move is awaited. */
gboolean dcb_review_corrector_take_move (DcbReviewCorrector *self, const DcbMove *move, GError **error);

/* What has been done, and what came of it. It stays until the game changes again. */
void dcb_review_corrector_report (DcbReviewCorrector *self, const char *done, const char *report);
