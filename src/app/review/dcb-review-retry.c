/* Each of a player's mistakes as a puzzle. What is tried here is judged, and never written into the game. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-figure-words.h"
#include "dcb-reasons.h"
#include "dcb-task.h"
#include "dcb-words.h"

struct _DcbReviewRetry
{
  DcbReviewPart parent_instance;
  GtkLabel *title, *text;

  GPtrArray *mistakes; /* of DcbNode, valid for `revision`; NULL while none are being retried */
  guint revision;
  guint at;
  gboolean posing;
  int eyes_before;
  GCancellable *judging;
};

G_DEFINE_FINAL_TYPE (DcbReviewRetry, dcb_review_retry, DCB_TYPE_REVIEW_PART)

static guint posed_signal, line_pointed_signal;

typedef struct
{
  DcbGame *game; /* up to the mistake */
  DcbMove move;
  gboolean reveals; /* the move is the mistake itself, and the better one is wanted */
  DcbAnalysisOptions options;
  DcbFinding *finding;
} Attempt;

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  dcb_game_free (attempt->game);
  g_clear_pointer (&attempt->finding, dcb_finding_free);
  g_free (attempt);
}

static const DcbNode *
mistake_in_hand (DcbReviewRetry *self)
{
  return self->mistakes->pdata[self->at];
}

static void
say (DcbReviewRetry *self, const char *text)
{
  gtk_label_set_text (self->text, text);
  dcb_announce (GTK_WIDGET (self), text);
}

static void
pose (DcbReviewRetry *self)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  const DcbNode *mistake = mistake_in_hand (self);
  g_autofree char *title = g_strdup_printf (_ ("Mistake %u of %u"), self->at + 1, self->mistakes->len);
  g_autofree char *label = dcb_move_label (study->game->rules, &mistake->move);
  g_autofree char *text =
      g_strdup_printf (_ ("%s chose %s here. Find a better move."), DCB_PLAYERS_OF (self)->name[mistake->seat], label);

  dcb_task_renew (&self->judging);
  g_signal_emit (self, posed_signal, 0, &mistake->move);
  self->posing = TRUE;
  dcb_study_set_eyes (study, mistake->seat, NULL);
  dcb_study_seek (study, mistake->number - 1);
  self->posing = FALSE;
  dcb_page_enable (DCB_PAGE_OF (self), "review.retry-next", self->at + 1 < self->mistakes->len);
  gtk_label_set_text (self->title, title);
  say (self, text);
}

static void
start (DcbReviewRetry *self, int seat, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  g_autoptr (GPtrArray) mistakes = dcb_analysis_mistakes (study->game, study->line_end, seat);

  if (mistakes->len == 0 || self->mistakes != NULL || !dcb_study_hands_are_open (study, error))
    return;
  self->mistakes = g_steal_pointer (&mistakes);
  self->revision = dcb_open_game_revision (study->open);
  self->at = 0;
  self->eyes_before = DCB_VIEW_OF (self)->eyes;
  pose (self);
}

static void
go_to_next (DcbReviewRetry *self)
{
  if (self->mistakes == NULL || self->at + 1 == self->mistakes->len)
    return;
  self->at++;
  pose (self);
}

static void
pause_part (DcbReviewPart *part)
{
  DcbReviewRetry *self = DCB_REVIEW_RETRY (part);

  if (self->mistakes == NULL)
    return;
  g_cancellable_cancel (self->judging);
  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  g_signal_emit (self, posed_signal, 0, NULL);
  dcb_study_set_eyes (DCB_STUDY_OF (self), self->eyes_before, NULL);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewRetry *self = DCB_REVIEW_RETRY (part);
  DcbStudy *study = DCB_STUDY_OF (self);

  if (!self->posing && (change != DCB_STUDY_UPDATED || self->revision != dcb_open_game_revision (study->open) ||
                        !dcb_study_hands_are_open (study, NULL)))
    pause_part (part);
}

static gboolean
judge (gpointer data, GCancellable *cancellable, GError **error)
{
  Attempt *attempt = data;

  attempt->options.stop = dcb_task_stop_flag (cancellable);
  attempt->finding =
      dcb_analysis_retry (attempt->game, dcb_node_last (attempt->game->root), &attempt->move, &attempt->options, error);
  return attempt->finding != NULL;
}

static char *
describe_verdict (const Attempt *attempt, const DcbMove *shown)
{
  const DcbFinding *finding = attempt->finding;
  g_autofree char *label = dcb_move_label (attempt->game->rules, shown);
  g_autofree char *figures = NULL;

  if (attempt->reveals && finding->n_better > 0)
    return finding->sentence != NULL ? g_strdup (finding->sentence) : g_strdup_printf (_ ("%s is better."), label);
  if (attempt->reveals)
    return g_strdup_printf (_ ("On a second look, nothing is clearly better than %s."), label);
  if (finding->n_better == 0)
    return g_strdup_printf (_ ("Well found: %s mends the mistake."), label);
  figures = dcb_describe_judgement (attempt->game, dcb_node_last (attempt->game->root)->seat, DCB_SIGHT_PLAYER,
                                    &finding->judgement[DCB_SIGHT_PLAYER]);
  /* Translators: a move, and then a sentence or two of figures */
  return g_strdup_printf (_ ("%s is still an error, so try again. %s"), label, figures);
}

static void
on_judged (GObject *part, gpointer data, const GError *error)
{
  const Attempt *attempt = data;
  const DcbMove *shown = error == NULL && attempt->reveals && attempt->finding->n_better > 0
                             ? &attempt->finding->better[0]
                             : &attempt->move;
  g_autofree char *verdict = error != NULL ? g_strdup (error->message) : describe_verdict (attempt, shown);

  g_signal_emit (part, line_pointed_signal, 0, shown->kind == DCB_MOVE_LINE ? shown->line : DCB_NO_LINE);
  say (DCB_REVIEW_RETRY (part), verdict);
}

static void
submit (DcbReviewRetry *self, const DcbMove *move, gboolean reveals, GError **error)
{
  Attempt attempt = { dcb_study_branch (DCB_STUDY_OF (self), mistake_in_hand (self), error), *move, reveals,
                      dcb_chosen_analysis_options () };

  if (attempt.game == NULL)
    return;
  gtk_label_set_text (self->text, _ ("Thinking…"));
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->judging), judge, on_judged,
                g_memdup2 (&attempt, sizeof attempt), attempt_free);
}

gboolean
dcb_review_retry_take_move (DcbReviewRetry *self, const DcbMove *move, GError **error)
{
  if (self->mistakes == NULL)
    return FALSE;
  if (dcb_position_check (&DCB_VIEW_OF (self)->known, move, error))
    submit (self, move, FALSE, error);
  return TRUE;
}

static void
reveal (DcbReviewRetry *self, int unused, GError **error)
{
  if (self->mistakes != NULL)
    submit (self, &mistake_in_hand (self)->move, TRUE, error);
}

static void
dcb_review_retry_finalize (GObject *object)
{
  g_clear_object (&DCB_REVIEW_RETRY (object)->judging);
  G_OBJECT_CLASS (dcb_review_retry_parent_class)->finalize (object);
}

static const DcbAction actions[] = {
  { "review.retry", NULL, G_CALLBACK (start), .kind = DCB_ACTION_NUMBERED },
  { "review.retry-reveal", NULL, G_CALLBACK (reveal) },
  { "review.retry-next", NULL, G_CALLBACK (go_to_next) },
  { "review.retry-end", NULL, G_CALLBACK (pause_part) },
  { NULL },
};

static void
dcb_review_retry_class_init (DcbReviewRetryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_review_retry_finalize;
  part_class->actions = actions;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  posed_signal = g_signal_new ("posed", DCB_TYPE_REVIEW_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                               G_TYPE_POINTER);
  line_pointed_signal = g_signal_new ("line-pointed", DCB_TYPE_REVIEW_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-retry.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewRetry, title);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewRetry, text);
}

static void
dcb_review_retry_init (DcbReviewRetry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
