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

typedef void (*DcbReviewCommand) (DcbReviewPage *self, int value);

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
  GtkWidget *switcher, *analysis;
  AdwBin *analysis_tab, *analysis_column; /* one of them holds the analysis */
  GtkEditable *search;
  DcbMoveTree *tree;
  GtkBox *marks;
  DcbCommentView *comment, *computer_comment;
  GtkWidget *computer_comment_area;
  DcbChartView *score_chart, *evaluation_chart;
  GtkWidget *analyse_button, *stop_button, *progress_area;
  GtkProgressBar *progress;
  GtkLabel *verdict, *advice_label, *retry_title, *retry_text;
  GtkBox *summaries;

  DcbStudy *study;
  GSimpleActionGroup *actions;
  DcbView view;
  DcbPlayers players;
  DcbSeatPanel *panels[DCB_MAX_PLAYERS];
  DcbLine pointed; /* named in a comment, under the pointer */
  gboolean shown, wide;
  gboolean refreshing; /* widgets change, but not by the user */
  gboolean typing;     /* the comment's text is in the middle of a change, and must be left alone */
  gboolean unsaved, draft_fails;
  gboolean board_by_pointer; /* the board got the focus from a click, so the arrow keys still step */
  double wheel;
  guint keep_timer, autoplay_timer, layout_timer;
  DcbReviewCommand once_open; /* what the players are being asked to open the hands for */
  int once_open_value;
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

/* Whether a change in a widget is the user's doing. */
static inline gboolean
dcb_review_is_live (DcbReviewPage *self)
{
  return self->shown && !self->refreshing;
}

/* dcb-review-page.c. After an edit: stores the draft and refreshes, or shows the error. */
void dcb_review_conclude (DcbReviewPage *self, const GError *error);
void dcb_review_keep (DcbReviewPage *self);
void dcb_review_keep_soon (DcbReviewPage *self);

/* dcb-review-stepping.c */
void dcb_review_bind_stepping (GtkWidgetClass *widget_class);
void dcb_review_step (DcbReviewPage *self, int where);

/* The arrow keys then move on the board, instead of stepping. */
void dcb_review_focus_board (DcbReviewPage *self);

/* After the user has moved the cursor. */
void dcb_review_moved (DcbReviewPage *self);

/* dcb-review-editing.c */
void dcb_review_bind_editing (GtkWidgetClass *widget_class);
void dcb_review_make_move (DcbReviewPage *self, DcbMove move);

/* dcb-review-refresh.c */
void dcb_review_refresh (DcbReviewPage *self);

/* Only what a selection of cards, a pointed line or advice changes. */
void dcb_review_refresh_board (DcbReviewPage *self);

/* dcb-review-seats.c */
void dcb_review_add_seats (DcbReviewPage *self);
void dcb_review_show_seats (DcbReviewPage *self);
DcbMove dcb_review_selection (DcbReviewPage *self);
void dcb_review_toggle_card (DcbReviewPage *self, int index);

/* dcb-review-words.c */
char *dcb_review_describe_status (DcbReviewPage *self, const DcbMove *play);
void dcb_review_announce_move (DcbReviewPage *self);

/* dcb-review-layout.c */
void dcb_review_fit_width (DcbReviewPage *self);
gboolean dcb_review_shows_analysis (DcbReviewPage *self);
void dcb_review_reveal_analysis (DcbReviewPage *self);

/* dcb-review-actions.c */
void dcb_review_add_actions (DcbReviewPage *self);
void dcb_review_enable (DcbReviewPage *self, const char *action, gboolean enabled);
int dcb_review_option (DcbReviewPage *self, const char *action);
void dcb_review_set_option (DcbReviewPage *self, const char *action, int value);

/* dcb-review-eyes.c */
void dcb_review_show_players (DcbReviewPage *self);
void dcb_review_choose_eyes (DcbReviewPage *self, int eyes);
char *dcb_review_name_eyes (DcbReviewPage *self, int eyes);

/* Whether the hands are open. If not, it asks the players, and runs the command again once they agree. */
gboolean dcb_review_need_hands (DcbReviewPage *self, DcbReviewCommand again, int value);

/* dcb-review-files.c */
void dcb_review_save (DcbReviewPage *self);
void dcb_review_save_as (DcbReviewPage *self);
void dcb_review_export (DcbReviewPage *self, int format);
void dcb_review_copy (DcbReviewPage *self);

/* dcb-review-charts.c */
void dcb_review_refresh_charts (DcbReviewPage *self);

/* dcb-review-analysis.c */
void dcb_review_analyse (DcbReviewPage *self, int unused);
void dcb_review_stop_analysis (DcbReviewPage *self);
void dcb_review_refresh_analysis (DcbReviewPage *self);
gboolean dcb_review_line_is_analysed (DcbReviewPage *self);

/* dcb-review-advice.c */
void dcb_review_refresh_advice (DcbReviewPage *self);

/* dcb-review-retry.c */
void dcb_review_retry (DcbReviewPage *self, int seat);
const DcbNode *dcb_review_mistake (DcbReviewPage *self);
void dcb_review_retry_move (DcbReviewPage *self, const DcbMove *move);
void dcb_review_retry_reveal (DcbReviewPage *self);
void dcb_review_retry_next (DcbReviewPage *self);
void dcb_review_retry_end (DcbReviewPage *self);
