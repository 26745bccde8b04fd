/* Each of a player's mistakes as a puzzle. What is tried here is judged, and never written into the game. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-reasons.h"
#include "dcb-task.h"
#include "dcb-window.h"
#include "dcb-words.h"

typedef struct
{
  DcbGame *game; /* up to the mistake */
  DcbMove move;
  gboolean reveals; /* the move is the mistake itself, and the better one is wanted */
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

const DcbNode *
dcb_review_mistake (DcbReviewPage *self)
{
  return self->mistakes->pdata[self->mistake];
}

static void
say (DcbReviewPage *self, const char *text)
{
  gtk_label_set_text (self->retry_text, text);
  dcb_announce (GTK_WIDGET (self), text);
}

static void
pose (DcbReviewPage *self)
{
  const DcbNode *mistake = dcb_review_mistake (self);
  g_autofree char *title = g_strdup_printf (_ ("Mistake %u of %u"), self->mistake + 1, self->mistakes->len);
  g_autofree char *label = dcb_move_label (self->study->game->rules, &mistake->move);
  g_autofree char *text =
      g_strdup_printf (_ ("%s chose %s here. Find a better move."), self->players.name[mistake->seat], label);

  dcb_task_renew (&self->judging);
  dcb_study_seek (self->study, mistake->number - 1);
  self->study->eyes = mistake->seat;
  self->pointed = DCB_NO_LINE;
  dcb_review_focus_board (self);
  dcb_review_enable (self, "retry-next", self->mistake + 1 < self->mistakes->len);
  gtk_label_set_text (self->retry_title, title);
  dcb_review_refresh (self);
  say (self, text);
}

void
dcb_review_retry (DcbReviewPage *self, int seat)
{
  g_autoptr (GPtrArray) mistakes = dcb_analysis_mistakes (self->study->game, self->study->line_end, seat);

  if (mistakes->len == 0 || self->mistakes != NULL || !dcb_review_need_hands (self, dcb_review_retry, seat))
    return;
  self->mistakes = g_steal_pointer (&mistakes);
  self->mistake = 0;
  self->eyes_before_retry = self->study->eyes;
  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  gtk_toggle_button_set_active (self->draw_button, FALSE);
  gtk_widget_set_visible (self->side, FALSE);
  gtk_widget_set_visible (self->retry_panel, TRUE);
  pose (self);
}

void
dcb_review_retry_next (DcbReviewPage *self)
{
  if (self->mistakes == NULL || self->mistake + 1 == self->mistakes->len)
    return;
  self->mistake++;
  pose (self);
}

void
dcb_review_retry_end (DcbReviewPage *self)
{
  if (self->mistakes == NULL)
    return;
  g_cancellable_cancel (self->judging);
  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  self->study->eyes = self->eyes_before_retry;
  self->pointed = DCB_NO_LINE;
  gtk_widget_set_visible (self->side, TRUE);
  if (gtk_widget_get_focus_child (self->retry_panel) != NULL)
    gtk_widget_grab_focus (dcb_review_shows_analysis (self) ? self->analyse_button : GTK_WIDGET (self->tree));
  gtk_widget_set_visible (self->retry_panel, FALSE);
}

static gboolean
judge (gpointer data, GCancellable *cancellable, GError **error)
{
  Attempt *attempt = data;

  attempt->finding = dcb_analysis_retry (attempt->game, dcb_node_last (attempt->game->root), &attempt->move,
                                         &(DcbAnalysisOptions){ .stop = dcb_task_stop_flag (cancellable) }, error);
  return attempt->finding != NULL;
}

static char *
describe_verdict (const Attempt *attempt, const DcbMove *shown)
{
  const DcbFinding *finding = attempt->finding;
  g_autofree char *label = dcb_move_label (attempt->game->rules, shown);

  if (attempt->reveals && finding->n_better > 0)
    return finding->sentence != NULL ? g_strdup (finding->sentence) : g_strdup_printf (_ ("%s is better."), label);
  if (attempt->reveals)
    return g_strdup_printf (_ ("On a second look, nothing is clearly better than %s."), label);
  if (finding->n_better == 0)
    return g_strdup_printf (_ ("Well found: %s mends the mistake."), label);
  return g_strdup_printf (_ ("%s still loses boxes: about %.1f. Try again."), label, finding->evaluation.loss);
}

static void
on_judged (GObject *page, gpointer data, const GError *error)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);
  const Attempt *attempt = data;
  const DcbMove *shown = error == NULL && attempt->reveals && attempt->finding->n_better > 0
                             ? &attempt->finding->better[0]
                             : &attempt->move;
  g_autofree char *verdict = error != NULL ? g_strdup (error->message) : describe_verdict (attempt, shown);

  self->pointed = shown->kind == DCB_MOVE_LINE ? shown->line : DCB_NO_LINE;
  dcb_review_refresh_board (self);
  say (self, verdict);
}

static void
submit (DcbReviewPage *self, const DcbMove *move, gboolean reveals)
{
  Attempt attempt = { dcb_game_copy_line (self->study->game, dcb_review_mistake (self)), *move, reveals };

  gtk_label_set_text (self->retry_text, _ ("Thinking…"));
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->judging), judge, on_judged,
                g_memdup2 (&attempt, sizeof attempt), attempt_free);
}

void
dcb_review_retry_move (DcbReviewPage *self, const DcbMove *move)
{
  g_autoptr (GError) error = NULL;
  DcbPosition position;

  dcb_game_position (self->study->game, dcb_review_mistake (self)->parent, &position);
  if (dcb_position_check (&position, move, &error))
    submit (self, move, FALSE);
  else
    dcb_window_toast (GTK_WIDGET (self), error->message);
}

void
dcb_review_retry_reveal (DcbReviewPage *self)
{
  if (self->mistakes != NULL)
    submit (self, &dcb_review_mistake (self)->move, TRUE);
}
