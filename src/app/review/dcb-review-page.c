/* The review page: it lays out its parts, joins them to each other, and asks the players before hands are opened. */
#include "dcb-review-page.h"

#include <glib/gi18n.h>

#include "dcb-chart-view.h"
#include "dcb-comment-view.h"
#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-focus-keeper.h"
#include "dcb-review-layout.h"
#include "dcb-review-parts.h"
#include "dcb-review-words.h"
#include "dcb-tail-guard.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  NARROW_BELOW = 940,
  GRAND_FROM = 1800
};

struct _DcbReviewPage
{
  DcbPage parent_instance;
  DcbReviewHeader *header;
  DcbReviewChapters *chapters;
  DcbReviewCorrector *corrector;
  DcbReviewSeats *seats;
  DcbReviewBoard *board;
  DcbReviewGraph *graph;
  DcbReviewStepper *stepper;
  DcbReviewRetry *retry;
  DcbReviewNotes *notes;
  DcbReviewAnalysis *analysis;
  GtkWidget *side, *retry_panel, *switcher;
  GtkStack *tabs;
  DcbReviewLayout *layout;
  AdwBin *analysis_tab, *analysis_column; /* one of them holds the analysis */
  AdwBin *seats_tab, *seats_column, *seats_retry;
  AdwBin *remarks_tab, *remarks_below_tree;

  DcbReview review;
  DcbReviewForm form;
  gboolean retrying_cards;
  guint layout_timer;
  const char *once_open; /* the action that the players are being asked to open the hands for */
  GVariant *once_open_parameter;
};

G_DEFINE_FINAL_TYPE (DcbReviewPage, dcb_review_page, DCB_TYPE_PAGE)

enum
{
  N_PARTS = 10
};

static DcbReviewPart *
part_at (DcbReviewPage *self, int index)
{
  DcbReviewPart *parts[N_PARTS] = { DCB_REVIEW_PART (self->header),   DCB_REVIEW_PART (self->seats),
                                    DCB_REVIEW_PART (self->board),    DCB_REVIEW_PART (self->graph),
                                    DCB_REVIEW_PART (self->stepper),  DCB_REVIEW_PART (self->notes),
                                    DCB_REVIEW_PART (self->analysis), DCB_REVIEW_PART (self->retry),
                                    DCB_REVIEW_PART (self->chapters), DCB_REVIEW_PART (self->corrector) };

  return parts[index];
}

static void
before_parts_change (DcbReviewPage *self)
{
  DcbStudy *study = self->review.study;
  DcbOffers offers = DCB_OFFER_ALL;
  DcbPlayers players;
  DcbView view;

  dcb_study_view (study, &view);
  dcb_players_from_game (&players, study->game);
  if (!dcb_study_hands_are_open (study, NULL))
    offers &= ~DCB_OFFER_REFILL_BUTTONS;
  dcb_move_input_pose (self->review.input, &view, &players, offers);
}

static void
announce_move (DcbReviewPage *self)
{
  g_autofree char *words = dcb_review_speak_move (self->review.study, dcb_move_input_get_view (self->review.input));

  dcb_announce (GTK_WIDGET (self), words);
}

static void
after_parts_change (DcbReviewPage *self, DcbStudyChange change)
{
  GtkWidget *focus;

  if (!dcb_page_is_shown (DCB_PAGE (self)))
    return;
  /* A button or card that had the focus may just have gone. */
  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (focus == NULL || gtk_widget_get_root (focus) == NULL || !gtk_widget_is_visible (focus) ||
      !gtk_widget_is_sensitive (focus))
    dcb_review_stepper_focus (self->stepper);
  if ((change == DCB_STUDY_STEPPED || change == DCB_STUDY_EDITED) && !dcb_review_notes_is_typing (self->notes))
    announce_move (self);
}

/* A line that is clicked at a cards step passes, and after that too the table may have to be refilled first. */
static gboolean
try_move (DcbReviewPage *self, const DcbMove *move, GError **error)
{
  const DcbPosition *known = &dcb_move_input_get_view (self->review.input)->known;
  DcbMove pass = dcb_move_pass ();

  if (move->kind == DCB_MOVE_LINE && known->step == DCB_STEP_CARDS && dcb_position_tops_up (known) &&
      !dcb_study_move (self->review.study, &pass, error))
    return FALSE;
  return dcb_study_move (self->review.study, move, error);
}

/* A toast would cover the very buttons that a refusal may ask for. */
static void
on_move_chosen (DcbReviewPage *self, const DcbMove *move, GError **error)
{
  if (!dcb_review_retry_take_move (self->retry, move, error) &&
      !dcb_review_corrector_take_move (self->corrector, move, error))
    try_move (self, move, error);
  if (*error == NULL || (*error)->domain == DCB_GATE_ERROR)
    return;
  dcb_review_board_refuse (self->board, (*error)->message);
  g_clear_error (error);
}

/* Moves a part into a bin. Its tab, and any other bin, is shown only while it holds the part. */
static void
house (DcbReviewPage *self, gpointer part, AdwBin *home, AdwBin *tab)
{
  g_autoptr (GtkWidget) held = g_object_ref (part);
  GtkWidget *former = gtk_widget_get_parent (held), *focus;

  if (former == GTK_WIDGET (home))
    return;
  focus = dcb_focus_lift (held);
  if (gtk_stack_get_visible_child (self->tabs) == former)
    gtk_stack_set_visible_child_name (self->tabs, "moves");
  adw_bin_set_child (ADW_BIN (former), NULL);
  adw_bin_set_child (home, held);
  gtk_widget_set_visible (former, former == GTK_WIDGET (tab));
  gtk_widget_set_visible (GTK_WIDGET (home), TRUE);
  gtk_stack_page_set_visible (gtk_stack_get_page (self->tabs, GTK_WIDGET (tab)), home == tab);
  dcb_focus_put_back (focus);
}

/* A retry covers the tabs, and may need the cards. */
static void
house_seats (DcbReviewPage *self)
{
  AdwBin *narrow_home = self->retrying_cards ? self->seats_retry : self->seats_tab;

  house (self, self->seats, self->form >= DCB_REVIEW_TABBED ? narrow_home : self->seats_column, self->seats_tab);
}

static void
on_mistake_posed (DcbReviewPage *self, const DcbMove *mistake)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->retry)) != NULL;

  dcb_review_analysis_set_silent (self->analysis, mistake != NULL);
  dcb_review_board_show_mistake (self->board, mistake);
  gtk_widget_set_visible (self->side, mistake == NULL);
  if (mistake == NULL && had_focus)
    gtk_widget_child_focus (self->side, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->retry_panel, mistake != NULL);
  self->retrying_cards = mistake != NULL && mistake->kind != DCB_MOVE_LINE;
  house_seats (self);
}

static void
on_notes_wanted (DcbReviewPage *self, gboolean comment)
{
  dcb_review_part_pause (DCB_REVIEW_PART (self->retry));
  gtk_stack_set_visible_child_name (self->tabs, comment && self->form == DCB_REVIEW_STACKED ? "comment" : "moves");
}

static void
on_analysis_wanted (DcbReviewPage *self)
{
  dcb_review_part_pause (DCB_REVIEW_PART (self->retry));
  if (self->form != DCB_REVIEW_WIDE)
    gtk_stack_set_visible_child_name (self->tabs, "analysis");
}

/* Out of a retry, the pencil, the board or a field, and back to the list of moves. */
static void
escape (DcbReviewPage *self)
{
  if (dcb_page_get_option (DCB_PAGE (self), "review.drawing"))
    gtk_widget_activate_action (GTK_WIDGET (self), "review.drawing", NULL);
  dcb_review_part_pause (DCB_REVIEW_PART (self->stepper));
  dcb_review_part_pause (DCB_REVIEW_PART (self->corrector));
  on_notes_wanted (self, FALSE);
  dcb_review_notes_focus (self->notes);
  announce_move (self);
}

static gboolean
focus_needs_arrows (DcbReviewPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL)
    return FALSE;
  return GTK_IS_TEXT (focus) || DCB_IS_COMMENT_VIEW (focus) || DCB_IS_CHART_VIEW (focus) ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_STACK_SWITCHER) != NULL ||
         dcb_review_board_needs_arrows (self->board);
}

/* Before the focused widget sees them, since nearly every widget would take these keys for itself. */
static gboolean
on_key (DcbReviewPage *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gboolean by_move = held == GDK_SHIFT_MASK;

  if (dcb_review_notes_is_typing (self->notes) && (held & GDK_CONTROL_MASK) && gdk_keyval_to_lower (key) == GDK_KEY_z)
    gtk_widget_activate_action (GTK_WIDGET (self), held & GDK_SHIFT_MASK ? "review.redo" : "review.undo", NULL);
  else if ((held != 0 && !by_move) || focus_needs_arrows (self) ||
           (key != GDK_KEY_Left && key != GDK_KEY_Right && key != GDK_KEY_Home && key != GDK_KEY_End))
    return FALSE;
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    dcb_study_step (self->review.study, key == GDK_KEY_Home ? DCB_GO_FIRST : DCB_GO_LAST);
  else if ((key == GDK_KEY_Right) != rtl)
    dcb_study_step (self->review.study, by_move ? DCB_GO_FORWARD : DCB_GO_FORWARD_TURN);
  else
    dcb_study_step (self->review.study, by_move ? DCB_GO_BACK : DCB_GO_BACK_TURN);
  return TRUE;
}

static void
on_hands_answer (GtkWidget *page, const char *response)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->once_open_parameter);

  if (!g_str_equal (response, "open"))
    return;
  dcb_study_agree (self->review.study);
  if (self->once_open != NULL)
    gtk_widget_activate_action_variant (page, self->once_open, parameter);
}

/* Whatever the gate refuses is tried again once the players have agreed. */
static void
dcb_review_page_refuse (DcbPage *page, const GError *error, const char *action, GVariant *parameter)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Keep Them Hidden") },
                                    { "open", _ ("_Everyone Agrees"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  if (!g_error_matches (error, DCB_GATE_ERROR, DCB_GATE_ERROR_CLOSED))
    {
      dcb_window_toast (GTK_WIDGET (page), error->message);
      return;
    }
  dcb_review_part_pause (DCB_REVIEW_PART (self->stepper));
  self->once_open = action;
  g_clear_pointer (&self->once_open_parameter, g_variant_unref);
  self->once_open_parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;
  dcb_tail_guard_raise ();
  dcb_ask (GTK_WIDGET (page), _ ("Open the Hands?"), error->message, responses, on_hands_answer);
}

/* Four long titles would widen a narrow window. A tab gets a new label whenever it is shown. */
static void
let_titles_shrink (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL; tab = gtk_widget_get_next_sibling (tab))
    if (GTK_IS_BUTTON (tab) && GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (tab))))
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))), PANGO_ELLIPSIZE_END);
}

static void
arrange (DcbReviewPage *self, DcbReviewForm form)
{
  self->form = form;
  house (self, self->analysis, form == DCB_REVIEW_WIDE ? self->analysis_column : self->analysis_tab,
         self->analysis_tab);
  house (self, dcb_review_notes_get_remarks (self->notes),
         form == DCB_REVIEW_STACKED ? self->remarks_tab : self->remarks_below_tree, self->remarks_tab);
  house_seats (self);
  gtk_widget_set_visible (self->switcher, form != DCB_REVIEW_WIDE);
  let_titles_shrink (self->switcher);
  dcb_widget_set_style (GTK_WIDGET (self), "stacked", form == DCB_REVIEW_STACKED);
  dcb_review_layout_set_form (self->layout, form);
  dcb_review_graph_set_form (self->graph, form != DCB_REVIEW_WIDE, form >= DCB_REVIEW_TABBED);
  dcb_review_analysis_set_in_tab (self->analysis, form != DCB_REVIEW_WIDE);
  dcb_review_seats_set_shape (self->seats, form == DCB_REVIEW_WIDE     ? DCB_SEATS_ROOMY_COLUMN
                                           : form >= DCB_REVIEW_TABBED ? DCB_SEATS_IN_PAIRS
                                                                       : DCB_SEATS_COLUMN);
  after_parts_change (self, DCB_STUDY_UPDATED);
}

static gboolean
rearrange (DcbReviewPage *self)
{
  self->layout_timer = 0;
  arrange (self, dcb_review_form_for (DCB_PAGE (self)));
  return G_SOURCE_REMOVE;
}

/* At once, since the page may not have been laid out yet, and would otherwise enlarge its window. */
static void
on_narrow_changed (DcbReviewPage *self)
{
  arrange (self, dcb_review_form_for (DCB_PAGE (self)));
}

/* Widgets must not move in the middle of a layout. */
static void
on_allocated (DcbReviewPage *self)
{
  if (dcb_review_form_for (DCB_PAGE (self)) != self->form && self->layout_timer == 0)
    self->layout_timer = g_idle_add_full (G_PRIORITY_HIGH, G_SOURCE_FUNC (rearrange), self, NULL);
}

static void
dcb_review_page_shown (DcbPage *page)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  /* Advice pauses while the page is covered. */
  dcb_review_analysis_set_silent (self->analysis, FALSE);
  dcb_review_notes_focus (self->notes);
}

static void
dcb_review_page_hidden (DcbPage *page)
{
  for (int i = N_PARTS - 1; i >= 0; i--)
    dcb_review_part_pause (part_at (DCB_REVIEW_PAGE (page), i));
}

static void
dcb_review_page_closed (DcbPage *page)
{
  g_clear_handle_id (&DCB_REVIEW_PAGE (page)->layout_timer, g_source_remove);
  dcb_study_close (DCB_REVIEW_PAGE (page)->review.study);
}

DcbPage *
dcb_review_page_new (DcbStudy *study)
{
  static const DcbAction actions[] = { { "review.escape", "Escape", G_CALLBACK (escape) }, { NULL } };
  DcbReviewPage *self = g_object_new (DCB_TYPE_REVIEW_PAGE, NULL);
  DcbPage *page = DCB_PAGE (self);

  self->review = (DcbReview){ page, study, dcb_move_input_new (page) };
  dcb_page_set_open_file (page, DCB_OPEN_FILE (study->open));
  dcb_page_add_actions (page, G_OBJECT (self), actions);
  g_signal_connect_object (self->review.input, "move-chosen", G_CALLBACK (on_move_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (before_parts_change), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (after_parts_change), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  before_parts_change (self);
  for (int i = 0; i < N_PARTS; i++)
    dcb_review_part_attach (part_at (self, i), &self->review);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
  return page;
}

static void
dcb_review_page_finalize (GObject *object)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (object);

  g_clear_pointer (&self->once_open_parameter, g_variant_unref);
  g_object_unref (self->review.input);
  g_object_unref (self->review.study);
  G_OBJECT_CLASS (dcb_review_page_parent_class)->finalize (object);
}

static void
dcb_review_page_class_init (DcbReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_review_page_finalize;
  page_class->help_topic = "review";
  page_class->narrow_below = NARROW_BELOW;
  page_class->grand_from = GRAND_FROM;
  page_class->shown = dcb_review_page_shown;
  page_class->hidden = dcb_review_page_hidden;
  page_class->closed = dcb_review_page_closed;
  page_class->refuse = dcb_review_page_refuse;
  g_type_ensure (DCB_TYPE_REVIEW_LAYOUT);
  g_type_ensure (DCB_TYPE_REVIEW_HEADER);
  g_type_ensure (DCB_TYPE_REVIEW_CHAPTERS);
  g_type_ensure (DCB_TYPE_REVIEW_CORRECTOR);
  g_type_ensure (DCB_TYPE_REVIEW_SEATS);
  g_type_ensure (DCB_TYPE_REVIEW_BOARD);
  g_type_ensure (DCB_TYPE_REVIEW_GRAPH);
  g_type_ensure (DCB_TYPE_REVIEW_STEPPER);
  g_type_ensure (DCB_TYPE_REVIEW_RETRY);
  g_type_ensure (DCB_TYPE_REVIEW_NOTES);
  g_type_ensure (DCB_TYPE_REVIEW_ANALYSIS);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, header);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, chapters);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, corrector);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, seats);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, retry);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, notes);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, side);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis_tab);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis_column);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, seats_tab);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, remarks_tab);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, seats_column);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, seats_retry);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, retry_panel);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, layout);
  gtk_widget_class_bind_template_callback (widget_class, on_allocated);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_mistake_posed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_analysis_wanted);
  gtk_widget_class_bind_template_callback (widget_class, dcb_review_board_point);
  gtk_widget_class_bind_template_callback (widget_class, dcb_review_board_show_mistake);
  gtk_widget_class_bind_template_callback (widget_class, dcb_review_board_show_advice);
}

static void
dcb_review_page_init (DcbReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->remarks_below_tree = ADW_BIN (gtk_widget_get_parent (dcb_review_notes_get_remarks (self->notes)));
}
