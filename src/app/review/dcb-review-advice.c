/* The value of each move in the position on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-task.h"
#include "dcb-words.h"

enum
{
  BEST_CARD_MOVES = 3
};

struct _DcbReviewAdvice
{
  DcbReviewPart parent_instance;
  GtkLabel *best_moves;
  gboolean silent;
  GCancellable *asking;
  DcbView asked; /* what the advice is, or will be, about; zero for none */
  DcbAdvice *advice;
};

G_DEFINE_FINAL_TYPE (DcbReviewAdvice, dcb_review_advice, DCB_TYPE_REVIEW_PART)

static guint advised_signal;

typedef struct
{
  DcbView view;
  DcbAdvice *advice;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  dcb_rules_unref ((DcbRules *) question->view.known.rules);
  g_clear_pointer (&question->advice, dcb_advice_free);
  g_free (question);
}

static gboolean
find_advice (gpointer data, GCancellable *cancellable, GError **error)
{
  Question *question = data;

  question->advice =
      dcb_advice_new (&question->view, &(DcbAnalysisOptions){ .stop = dcb_task_stop_flag (cancellable) }, error);
  return question->advice != NULL;
}

static void
list_best (GString *text, const DcbRules *rules, GArray *estimates)
{
  for (guint i = 0; i < MIN (estimates->len, BEST_CARD_MOVES); i++)
    {
      const DcbEstimate *estimate = &g_array_index (estimates, DcbEstimate, i);
      g_autofree char *label = dcb_move_label (rules, &estimate->move);

      g_string_append_printf (g_string_append (text, "\n• "),
                              estimate->exact ? _ ("%s: exactly %+.0f") : _ ("%s: about %+.1f"), label,
                              estimate->boxes);
    }
}

static void
on_answered (GObject *part, gpointer data, const GError *error)
{
  DcbReviewAdvice *self = DCB_REVIEW_ADVICE (part);
  const DcbRules *rules = DCB_STUDY_OF (self)->game->rules;
  g_autoptr (GString) text = g_string_new (error != NULL ? error->message : NULL);
  const DcbAdvice *advice = self->advice = g_steal_pointer (&((Question *) data)->advice);

  if (advice != NULL)
    {
      g_string_printf (text,
                       rules->settings.goal == DCB_GOAL_FEWEST
                           ? _ ("%s’s best moves, by how much lower a score they end with:")
                           : _ ("%s’s best moves, by the lead at the end:"),
                       DCB_PLAYERS_OF (self)->name[advice->seat]);
      list_best (text, rules, advice->lines);
      if (advice->lines->len > 0 && advice->cards->len > 0)
        g_string_append_printf (text, "\n%s", _ ("The best cards after the best line:"));
      list_best (text, rules, advice->cards);
    }
  gtk_label_set_text (self->best_moves, text->str);
  g_signal_emit (self, advised_signal, 0, advice);
  dcb_announce (GTK_WIDGET (self), text->str);
}

static void
pause_part (DcbReviewPart *part)
{
  DcbReviewAdvice *self = DCB_REVIEW_ADVICE (part);

  memset (&self->asked, 0, sizeof self->asked);
  dcb_task_renew (&self->asking);
  gtk_label_set_text (self->best_moves, _ ("Thinking…"));
  if (self->advice != NULL)
    g_signal_emit (self, advised_signal, 0, NULL);
  g_clear_pointer (&self->advice, dcb_advice_free);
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
  Question question = { 0 };

  if (wanted)
    dcb_view_init (&question.view, &view->known,
                   view->eyes == DCB_EYES_ALL || view->eyes == chooser ? chooser : DCB_EYES_PUBLIC);
  gtk_widget_set_visible (GTK_WIDGET (self->best_moves), wanted);
  if (dcb_view_equal (&question.view, &self->asked))
    return;
  pause_part (part);
  if (!wanted)
    return;
  memcpy (&self->asked, &question.view, sizeof self->asked);
  dcb_rules_ref (view->known.rules);
  dcb_task_run (G_OBJECT (self), self->asking, find_advice, on_answered, g_memdup2 (&question, sizeof question),
                question_free);
}

static void
reconsider (DcbReviewAdvice *self)
{
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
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
  { "review.advice", "h", G_CALLBACK (reconsider), FALSE, DCB_ACTION_SWITCH },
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
}

static void
dcb_review_advice_init (DcbReviewAdvice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
