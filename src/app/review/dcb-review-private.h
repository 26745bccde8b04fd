/* What the files of the review page share. */
#pragma once

#include "dcb-advice.h"
#include "dcb-board-view.h"
#include "dcb-chart-view.h"
#include "dcb-comment-view.h"
#include "dcb-export.h"
#include "dcb-move-tree.h"
#include "dcb-review-page.h"
#include "dcb-seat-panel.h"
#include "dcb-summary.h"

struct _DcbReviewPage
{
  DcbPage parent_instance;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GMenu *eyes_menu;
  GMenu *format_menu;
  GtkBox *seats;
  GtkWidget *discard_area, *discards, *in_force;
  GtkLabel *sentence, *status;
  DcbBoardView *board;
  GtkWidget *card_moves, *refills, *back_button;
  GtkRange *slider;
  GtkToggleButton *autoplay_button, *draw_button;
  GtkDropDown *pen;
  GtkWidget *side, *retry_panel;
  GtkStack *tabs;
  GtkEditable *search;
  DcbMoveTree *tree;
  GtkBox *marks;
  DcbCommentView *comment, *computer_comment;
  GtkWidget *computer_comment_area;
  DcbChartView *score_chart, *evaluation_chart;
  GtkWidget *analyse_button, *progress_area;
  GtkProgressBar *progress;
  GtkLabel *advice_label, *retry_title, *retry_text;
  GtkBox *summaries;

  DcbStudy *study;
  GSimpleActionGroup *actions;
  DcbView view;
  DcbPlayers players;
  DcbSeatPanel *panels[DCB_MAX_PLAYERS];
  DcbLine pointed; /* named in a comment, under the pointer */
  gboolean shown;
  gboolean refreshing; /* widgets change, but not by the user */
  gboolean typing;     /* the comment's text is in the middle of a change, and must be left alone */
  gboolean unsaved, draft_fails;
  gboolean board_by_pointer; /* the board got the focus from a click, so the arrow keys still step */
  double wheel;
  guint keep_timer, autoplay_timer;
  const DcbExportFormat *format; /* while the file chooser is up */
  const DcbNode *charted_line;
  guint charted_revision;

  GCancellable *analysing; /* NULL when no analysis runs */
  GAsyncQueue *findings;
  guint findings_timer;
  DcbNode *analysed_line;

  DcbSummary summary;
  GCancellable *advising;
  DcbAdvice *advice;
  DcbView advised; /* what the advice is, or will be, about */

  GPtrArray *mistakes; /* of DcbNode, while they are being retried; otherwise NULL */
  guint mistake;
  int eyes_before_retry;
  GCancellable *judging;
};

/* dcb-review-page.c. After an edit: stores the draft and refreshes, or shows the error. */
void dcb_review_conclude (DcbReviewPage *self, const GError *error);
void dcb_review_keep (DcbReviewPage *self);
void dcb_review_keep_soon (DcbReviewPage *self);

/* After the user has moved the cursor. */
void dcb_review_moved (DcbReviewPage *self);
void dcb_review_make_move (DcbReviewPage *self, DcbMove move);

/* dcb-review-refresh.c */
void dcb_review_refresh (DcbReviewPage *self);

/* Only what a selection of cards, a pointed line or advice changes. */
void dcb_review_refresh_board (DcbReviewPage *self);
DcbMove dcb_review_selection (DcbReviewPage *self);

/* dcb-review-actions.c */
void dcb_review_add_actions (DcbReviewPage *self);
void dcb_review_enable (DcbReviewPage *self, const char *action, gboolean enabled);
int dcb_review_option (DcbReviewPage *self, const char *action);
void dcb_review_set_option (DcbReviewPage *self, const char *action, int value);
void dcb_review_step (DcbReviewPage *self, int where);

/* Asks whether the players of an unfinished game agree. */
void dcb_review_ask_to_open_hands (DcbReviewPage *self);

/* dcb-review-files.c */
void dcb_review_save (DcbReviewPage *self);
void dcb_review_save_as (DcbReviewPage *self);
void dcb_review_export (DcbReviewPage *self, int format);
void dcb_review_copy (DcbReviewPage *self);

/* dcb-review-charts.c */
void dcb_review_refresh_charts (DcbReviewPage *self);

/* dcb-review-analysis.c */
void dcb_review_analyse (DcbReviewPage *self);
void dcb_review_stop_analysis (DcbReviewPage *self);
void dcb_review_refresh_analysis (DcbReviewPage *self);

/* dcb-review-retry.c */
void dcb_review_retry (DcbReviewPage *self, int seat);
void dcb_review_retry_move (DcbReviewPage *self, const DcbMove *move);
void dcb_review_retry_reveal (DcbReviewPage *self);
void dcb_review_retry_next (DcbReviewPage *self);
void dcb_review_retry_end (DcbReviewPage *self);
