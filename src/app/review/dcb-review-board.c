/* The reviewed position: the board with all that is drawn on it, the last move above and the next one below. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-card-rows.h"
#include "dcb-chain-words.h"
#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-move-bar.h"
#include "dcb-review-words.h"
#include "dcb-widgets.h"

enum
{
  PIXELS_PER_STEP = 30
};

struct _DcbReviewBoard
{
  DcbReviewPart parent_instance;
  GtkLabel *sentence, *status, *chains;
  GtkWidget *in_force, *open_hands;
  GtkButton *claim_button;
  DcbBoardView *board;
  DcbMoveBar *move_bar;

  char *refusal;
  DcbLine pointed;
  const DcbAdvice *advice;
  gboolean retrying;
  DcbMove mistake;
  gboolean by_pointer; /* the board got the focus from a click, so the arrow keys still step */
  double wheel;
};

G_DEFINE_FINAL_TYPE (DcbReviewBoard, dcb_review_board, DCB_TYPE_REVIEW_PART)

/* What the selected cards would do, or the one that is pointed at; NULL for neither. */
static char *
explain_cards (DcbReviewBoard *self)
{
  char *words = dcb_move_input_explain (DCB_REVIEW_OF (self)->input);

  return words != NULL ? words : dcb_move_input_explain_card (DCB_REVIEW_OF (self)->input);
}

/* In a narrow page the buttons leave no room for a verdict beside them, so it takes the place of the last move. */
static void
show_words (DcbReviewBoard *self)
{
  DcbPage *page = DCB_PAGE_OF (self);
  gboolean drawing = dcb_page_get_option (page, "review.drawing");
  g_autofree char *verdict = drawing ? NULL : explain_cards (self);
  g_autofree char *last_move = dcb_review_describe_move (DCB_STUDY_OF (self));
  gboolean above = verdict != NULL && dcb_page_is_narrow (page);
  g_autofree char *step = drawing ? g_strdup (_ ("Drag for an arrow, or click a dot, line or box."))
                                  : dcb_review_describe_step (DCB_STUDY_OF (self), DCB_VIEW_OF (self));

  gtk_label_set_text (self->sentence, self->refusal != NULL ? self->refusal : above ? verdict : last_move);
  dcb_widget_set_style (GTK_WIDGET (self->sentence), "warning", self->refusal != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), gtk_label_get_text (self->sentence));
  gtk_label_set_text (self->status, verdict != NULL && !above ? verdict : step);
}

static void
show_chains (DcbReviewBoard *self)
{
  gboolean wanted = dcb_page_get_option (DCB_PAGE_OF (self), "review.chains");
  g_autofree char *words =
      wanted ? dcb_game_describe_chains (DCB_STUDY_OF (self)->game, &DCB_VIEW_OF (self)->known) : NULL;

  gtk_label_set_text (self->chains, words != NULL ? words : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->chains), words);
  gtk_widget_set_visible (GTK_WIDGET (self->chains), wanted);
}

/* One box is as quickly claimed on the board. */
static void
offer_claim (DcbReviewBoard *self)
{
  int boxes = self->retrying ? 0 : dcb_study_claimable (DCB_STUDY_OF (self));
  g_autofree char *label = g_strdup_printf (ngettext ("Claim %d Box", "Claim %d Boxes", boxes), boxes);

  gtk_button_set_label (self->claim_button, label);
  dcb_page_offer (DCB_PAGE_OF (self), "review.claim", GTK_WIDGET (self->claim_button), boxes > 1);
}

static void
show_board (DcbReviewBoard *self)
{
  DcbPage *page = DCB_PAGE_OF (self);
  const DcbStudy *study = DCB_STUDY_OF (self);
  DcbOverlay overlay = { .chains = dcb_page_get_option (page, "review.chains") };

  if (self->pointed != DCB_NO_LINE)
    dcb_lines_add (&overlay.lit, self->pointed);
  if (dcb_page_get_option (page, "review.numbers"))
    dcb_overlay_add_numbers (&overlay, study->cursor);
  if (!self->retrying && dcb_study_notes (study, study->subject).n_drawings > 0)
    dcb_overlay_add_drawings (&overlay, study->subject);
  else if (self->retrying && self->mistake.kind == DCB_MOVE_LINE)
    dcb_overlay_add_shape (&overlay, (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, DCB_PEN_RED, self->mistake.line });
  for (guint i = 0; self->advice != NULL && i < self->advice->lines->len; i++)
    {
      const DcbEstimate *estimate = &g_array_index (self->advice->lines, DcbEstimate, i);

      dcb_lines_add (&overlay.valued, estimate->move.line);
      overlay.value[estimate->move.line] = (gint16) lround (estimate->boxes);
      overlay.chance[estimate->move.line] = (guint8) lround (100 * dcb_estimate_prospect (estimate).chance);
    }
  dcb_board_view_set_mode (self->board,
                           dcb_page_get_option (page, "review.drawing") ? DCB_BOARD_MODE_DRAW : DCB_BOARD_MODE_PLAY);
  dcb_move_input_show_board (DCB_REVIEW_OF (self)->input, self->board, &overlay);
  show_words (self);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewBoard *self = DCB_REVIEW_BOARD (part);
  DcbStudy *study = DCB_STUDY_OF (self);

  if (change == DCB_STUDY_TYPED)
    return;
  gtk_widget_set_visible (self->in_force, dcb_show_cards_in_force (self->in_force, DCB_VIEW_OF (self)));
  gtk_widget_set_visible (self->open_hands,
                          DCB_VIEW_OF (self)->known.step == DCB_STEP_REFILL && !dcb_study_hands_are_open (study, NULL));
  dcb_page_enable (DCB_PAGE_OF (self), "review.clear-drawings", dcb_study_notes (study, study->subject).n_drawings > 0);
  g_clear_pointer (&self->refusal, g_free);
  offer_claim (self);
  show_chains (self);
  show_board (self);
}

void
dcb_review_board_refuse (DcbReviewBoard *self, const char *why)
{
  g_free (self->refusal);
  self->refusal = g_strdup (why);
  show_words (self);
  dcb_announce (GTK_WIDGET (self), why);
}

void
dcb_review_board_point (DcbReviewBoard *self, DcbLine line)
{
  self->pointed = line;
  show_board (self);
}

void
dcb_review_board_show_advice (DcbReviewBoard *self, const DcbAdvice *advice)
{
  self->advice = advice;
  show_board (self);
}

static void
focus_board (DcbReviewBoard *self)
{
  self->by_pointer = FALSE;
  gtk_widget_child_focus (GTK_WIDGET (self->board), GTK_DIR_TAB_FORWARD);
}

void
dcb_review_board_show_mistake (DcbReviewBoard *self, const DcbMove *mistake)
{
  self->retrying = mistake != NULL;
  if (mistake != NULL)
    {
      self->mistake = *mistake;
      dcb_page_set_option (DCB_PAGE_OF (self), "review.drawing", FALSE);
    }
  offer_claim (self);
  dcb_review_board_point (self, DCB_NO_LINE);
  if (mistake != NULL)
    focus_board (self);
}

gboolean
dcb_review_board_needs_arrows (DcbReviewBoard *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return !self->by_pointer && focus != NULL && gtk_widget_get_ancestor (focus, DCB_TYPE_BOARD_VIEW) != NULL;
}

static void
on_shape_drawn (DcbReviewBoard *self, const DcbBoardShape *shape)
{
  g_autoptr (GError) error = NULL;

  if (!dcb_study_toggle_drawing (DCB_STUDY_OF (self), dcb_drawing_from_shape (shape), &error))
    dcb_page_refuse (DCB_PAGE_OF (self), error, NULL, NULL);
}

/* The wheel steps through the game, unless the board needs it to zoom or scroll. */
static gboolean
on_board_event (DcbReviewBoard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GdkScrollDirection direction;
  double across, down = 0;

  self->by_pointer |= type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (type != GDK_SCROLL || (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) ||
      dcb_board_view_get_zoom (self->board) > 1)
    return FALSE;
  direction = gdk_scroll_event_get_direction (event);
  if (direction == GDK_SCROLL_SMOOTH)
    gdk_scroll_event_get_deltas (event, &across, &down);
  else
    down = (direction == GDK_SCROLL_DOWN) - (direction == GDK_SCROLL_UP);
  self->wheel += gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL ? down : down / PIXELS_PER_STEP;
  if (ABS (self->wheel) >= 1)
    {
      dcb_study_step (DCB_STUDY_OF (self), self->wheel > 0 ? DCB_GO_FORWARD_TURN : DCB_GO_BACK_TURN);
      self->wheel = 0;
    }
  return TRUE;
}

/* Tab into the board is by keyboard, whatever was clicked before. */
static gboolean
on_page_key (DcbReviewBoard *self, guint key)
{
  self->by_pointer &= key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab;
  return GDK_EVENT_PROPAGATE;
}

static void
on_selected (DcbReviewBoard *self)
{
  g_autofree char *verdict = dcb_move_input_explain (DCB_REVIEW_OF (self)->input);

  g_clear_pointer (&self->refusal, g_free);
  show_board (self);
  dcb_announce (GTK_WIDGET (self), verdict != NULL ? verdict : gtk_label_get_text (self->status));
}

static void
toggle_pencil (DcbReviewBoard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.drawing", NULL);
  focus_board (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

static void
choose_pen (DcbReviewBoard *self, int pen)
{
  dcb_board_view_set_pen (self->board, pen);
}

static void
clear_drawings (DcbReviewBoard *self, int unused, GError **error)
{
  dcb_study_clear_drawings (DCB_STUDY_OF (self), error);
}

static void
toggle_chains (DcbReviewBoard *self, int shown)
{
  show_chains (self);
  show_board (self);
  if (shown)
    dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->chains));
}

static void
claim (DcbReviewBoard *self, int unused, GError **error)
{
  dcb_study_claim (DCB_STUDY_OF (self), error);
}

static void
dcb_review_board_finalize (GObject *object)
{
  g_free (DCB_REVIEW_BOARD (object)->refusal);
  G_OBJECT_CLASS (dcb_review_board_parent_class)->finalize (object);
}

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  dcb_move_bar_follow (DCB_REVIEW_BOARD (part)->move_bar, review->input, TRUE);
  g_signal_connect_object (review->input, "selected", G_CALLBACK (on_selected), part, G_CONNECT_SWAPPED);
  g_signal_connect_object (review->input, "pointed", G_CALLBACK (show_words), part, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_page_key), part, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (review->page), keys);
}

static const DcbAction actions[] = {
  { "review.board", "b", G_CALLBACK (focus_board) },
  { "review.pencil", "d", G_CALLBACK (toggle_pencil) },
  { "review.drawing", NULL, G_CALLBACK (show_board), FALSE, DCB_ACTION_SWITCH },
  { "review.pen", NULL, G_CALLBACK (choose_pen), DCB_PEN_GREEN, DCB_ACTION_CHOICE },
  { "review.clear-drawings", NULL, G_CALLBACK (clear_drawings) },
  { "review.numbers", "n", G_CALLBACK (show_board), FALSE, DCB_ACTION_SWITCH },
  { "review.chains", "l", G_CALLBACK (toggle_chains), FALSE, DCB_ACTION_SWITCH },
  { "review.claim", "<Shift>c", G_CALLBACK (claim) },
  { NULL },
};

static void
dcb_review_board_class_init (DcbReviewBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_review_board_finalize;
  part_class->actions = actions;
  part_class->attach = attach;
  part_class->refresh = refresh;
  g_type_ensure (DCB_TYPE_MOVE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-board.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, sentence);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, status);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, chains);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, claim_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, in_force);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, open_hands);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, board);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewBoard, move_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_board_event);
}

static void
dcb_review_board_init (DcbReviewBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pointed = DCB_NO_LINE;
  dcb_board_view_allow_shapes (self->board, TRUE);
}
