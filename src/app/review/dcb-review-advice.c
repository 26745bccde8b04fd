/* The value of each move in the position on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-figure-words.h"
#include "dcb-moves.h"
#include "dcb-task.h"
#include "dcb-way.h"
#include "dcb-words.h"

enum
{
  BEST_MOVES = 3,
  MOST_DOUBLINGS = 14,
};

struct _DcbReviewAdvice
{
  DcbReviewPart parent_instance;
  GtkLabel *best_moves, *depth;
  GtkWidget *think_button;
  gboolean silent;
  GCancellable *asking;
  DcbView asked; /* what the advice is, or will be, about; zero for none */
  DcbAdvice *advice;
  int doublings; /* of the chosen effort, behind that advice */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (DcbReviewAdvice, dcb_review_advice, DCB_TYPE_REVIEW_PART)

static guint advised_signal;

typedef struct
{
  DcbView view;
  DcbSetup setup;
  DcbMove *way; /* to the position, for what the public has read into it */
  int n_moves;
  DcbAnalysisOptions options;
  int doublings;
  DcbAdvice *advice;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  dcb_rules_unref ((DcbRules *) question->view.known.rules);
  g_clear_pointer (&question->advice, dcb_advice_free);
  g_free (question->way);
  g_free (question);
}

static gboolean
find_advice (gpointer data, GCancellable *cancellable, GError **error)
{
  Question *question = data;

  dcb_tells_read (&question->view.tells, question->view.known.rules, &question->setup, question->way,
                  question->n_moves);
  question->options.stop = dcb_task_stop_flag (cancellable);
  question->options.doublings += question->doublings;
  question->advice = dcb_advice_new (&question->view, &question->options, error);
  return question->advice != NULL;
}

/* The choice of a hint is listed even where chance has put a few others above it. */
static void
list_best (GString *text, const DcbRules *rules, GArray *estimates, const DcbMove *choice)
{
  for (guint i = 0; i < estimates->len; i++)
    {
      const DcbEstimate *estimate = &g_array_index (estimates, DcbEstimate, i);
      gboolean chosen = dcb_move_equal (&estimate->move, choice);
      g_autofree char *label = NULL, *figures = NULL;

      if (i >= BEST_MOVES && !chosen)
        continue;
      label = dcb_move_label (rules, &estimate->move);
      figures = dcb_describe_prospect (dcb_estimate_certainty (estimate), dcb_estimate_prospect (estimate));
      /* Translators: a move, and figures such as “62% to win, +3.2” */
      g_string_append_printf (g_string_append (text, "\n• "),
                              chosen ? _ ("%s: %s (the computer’s choice)") : _ ("%s: %s"), label, figures);
    }
}

static char *
describe_advice (DcbReviewAdvice *self)
{
  const DcbGame *game = DCB_STUDY_OF (self)->game;
  const DcbAdvice *advice = self->advice;
  g_autofree char *eyes = dcb_describe_eyes (game, advice->eyes);
  GString *text = g_string_new (NULL);

  /* Translators: as in “Through Red’s eyes, Red’s best moves:” */
  g_string_printf (text, _ ("%s, %s’s best moves:"), eyes, DCB_PLAYERS_OF (self)->name[advice->seat]);
  list_best (text, game->rules, advice->lines, &advice->choice);
  if (advice->lines->len > 0 && advice->cards->len > 1)
    {
      g_autofree char *line = dcb_move_label (game->rules, &g_array_index (advice->lines, DcbEstimate, 0).move);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("The cards after %s:"), line);
    }
  if (advice->lines->len == 0 || advice->cards->len > 1)
    list_best (text, game->rules, advice->cards, &advice->choice);
  return g_string_free (text, FALSE);
}

static void
show_depth (DcbReviewAdvice *self)
{
  int times = 1 << self->doublings;
  g_autofree char *text =
      g_strdup_printf (self->busy ? ngettext ("Still thinking; the effort so far is %d look.",
                                              "Still thinking; the effort so far is that of %d looks.", times)
                                  : ngettext ("These figures have the effort of %d look.",
                                              "These figures have the effort of %d looks.", times),
                       times);
  gboolean exact = self->advice != NULL && self->advice->exact;

  gtk_label_set_text (self->depth, exact ? _ ("These figures are exact.") : text);
  gtk_widget_set_visible (GTK_WIDGET (self->depth), self->advice != NULL && (exact || self->busy || times > 1));
}

static void on_answered (GObject *part, gpointer data, const GError *error);

static void
ask (DcbReviewAdvice *self, int doublings)
{
  const DcbStudy *study = DCB_STUDY_OF (self);
  Question *question = g_new0 (Question, 1);

  *question = (Question){ self->asked,
                          study->game->setup,
                          dcb_node_way (study->cursor),
                          study->cursor->number,
                          dcb_chosen_analysis_options (),
                          doublings };
  dcb_rules_ref (self->asked.known.rules);
  self->busy = TRUE;
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->asking), find_advice, on_answered, question, question_free);
}

/* Starts or ends the longer thought, as its button says. Either way the figures that there are stay. */
static void
think_on (DcbReviewAdvice *self)
{
  gboolean wanted = dcb_page_get_option (DCB_PAGE_OF (self), "review.keep-thinking");

  if (self->advice == NULL)
    return;
  if (wanted && !self->busy && !self->advice->exact && self->doublings < MOST_DOUBLINGS)
    ask (self, self->doublings + 1);
  else if (!wanted)
    {
      dcb_task_renew (&self->asking);
      self->busy = FALSE;
    }
  show_depth (self);
}

static void
on_answered (GObject *part, gpointer data, const GError *error)
{
  DcbReviewAdvice *self = DCB_REVIEW_ADVICE (part);
  g_autoptr (DcbAdvice) former = self->advice;
  g_autofree char *text = NULL;
  Question *question = data;

  self->advice = g_steal_pointer (&question->advice);
  self->doublings = question->doublings;
  self->busy = FALSE;
  text = error != NULL ? g_strdup (error->message) : describe_advice (self);
  gtk_label_set_text (self->best_moves, text);
  g_signal_emit (self, advised_signal, 0, self->advice);
  if (former == NULL)
    dcb_announce (GTK_WIDGET (self), text);
  think_on (self);
}

static void
pause_part (DcbReviewPart *part)
{
  DcbReviewAdvice *self = DCB_REVIEW_ADVICE (part);

  memset (&self->asked, 0, sizeof self->asked);
  dcb_task_renew (&self->asking);
  self->busy = FALSE;
  gtk_label_set_text (self->best_moves, _ ("Thinking…"));
  if (self->advice != NULL)
    g_signal_emit (self, advised_signal, 0, NULL);
  g_clear_pointer (&self->advice, dcb_advice_free);
  show_depth (self);
}

/* Advice goes by what the player to move could know, but never by more than is on show. */
static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewAdvice *self = DCB_REVIEW_ADVICE (part);
  const DcbView *view = DCB_VIEW_OF (self);
  gboolean wanted = dcb_page_get_option (DCB_PAGE_OF (self), "review.advice") &&
                    dcb_page_is_shown (DCB_PAGE_OF (self)) && !self->silent && view->known.step != DCB_STEP_OVER &&
                    !dcb_game_is_picking (DCB_STUDY_OF (self)->game);
  int chooser = dcb_position_chooser (&view->known);
  DcbView seen = { 0 };

  if (wanted)
    dcb_view_init (&seen, &view->known,
                   view->eyes == DCB_EYES_ALL || view->eyes == chooser ? chooser : DCB_EYES_PUBLIC);
  gtk_widget_set_visible (GTK_WIDGET (self->best_moves), wanted);
  gtk_widget_set_visible (self->think_button, dcb_page_get_option (DCB_PAGE_OF (self), "review.advice"));
  if (dcb_view_equal (&seen, &self->asked))
    return;
  pause_part (part);
  if (!wanted)
    return;
  memcpy (&self->asked, &seen, sizeof self->asked);
  ask (self, 0);
}

static void
reconsider (DcbReviewAdvice *self)
{
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
}

static void
toggle_advice (DcbReviewAdvice *self, int shown)
{
  if (!shown)
    dcb_page_set_option (DCB_PAGE_OF (self), "review.keep-thinking", FALSE);
  reconsider (self);
}

static void
toggle_thinking (DcbReviewAdvice *self, int thinking)
{
  if (thinking)
    dcb_page_set_option (DCB_PAGE_OF (self), "review.advice", TRUE);
  reconsider (self);
  think_on (self);
  if (!thinking && self->advice != NULL)
    dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->best_moves));
}

void
dcb_review_advice_set_silent (DcbReviewAdvice *self, gboolean silent)
{
  self->silent = silent;
  reconsider (self);
}

static void
dcb_review_advice_finalize (GObject *object)
{
  g_clear_object (&DCB_REVIEW_ADVICE (object)->asking);
  g_clear_pointer (&DCB_REVIEW_ADVICE (object)->advice, dcb_advice_free);
  G_OBJECT_CLASS (dcb_review_advice_parent_class)->finalize (object);
}

static const DcbAction actions[] = {
  { "review.advice", "h", G_CALLBACK (toggle_advice), FALSE, DCB_ACTION_SWITCH },
  { "review.keep-thinking", "k", G_CALLBACK (toggle_thinking), FALSE, DCB_ACTION_SWITCH },
  { NULL },
};

static void
dcb_review_advice_class_init (DcbReviewAdviceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_review_advice_finalize;
  part_class->actions = actions;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  advised_signal = g_signal_new ("advised", DCB_TYPE_REVIEW_ADVICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-advice.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAdvice, best_moves);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAdvice, depth);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAdvice, think_button);
}

static void
dcb_review_advice_init (DcbReviewAdvice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
