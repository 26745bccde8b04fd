/* The value of each move in the position on show. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-task.h"
#include "dcb-words.h"

enum
{
  BEST_CARD_MOVES = 3
};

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
on_advised (GObject *page, gpointer data, const GError *error)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);
  const DcbRules *rules = self->study->game->rules;
  g_autoptr (GString) text = g_string_new (error != NULL ? error->message : NULL);
  const DcbAdvice *advice = self->advice = g_steal_pointer (&((Question *) data)->advice);

  if (advice != NULL)
    {
      g_string_printf (text, _ ("%s’s best moves, by the lead in boxes at the end:"), self->players.name[advice->seat]);
      list_best (text, rules, advice->lines);
      if (advice->lines->len > 0 && advice->cards->len > 0)
        g_string_append_printf (text, "\n%s", _ ("The best cards after the best line:"));
      list_best (text, rules, advice->cards);
    }
  gtk_label_set_text (self->advice_label, text->str);
  dcb_review_refresh_board (self);
  dcb_announce (GTK_WIDGET (self), text->str);
}

/* Advice goes by what the player to move could know, but never by more than is on show. */
void
dcb_review_refresh_advice (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  gboolean wanted = dcb_review_option (self, "advice") && self->mistakes == NULL && known->step != DCB_STEP_OVER &&
                    !dcb_game_is_picking (self->study->game);
  int chooser = dcb_position_chooser (known);
  Question question = { 0 };

  if (wanted)
    dcb_view_init (&question.view, known,
                   self->view.eyes == DCB_EYES_ALL || self->view.eyes == chooser ? chooser : DCB_EYES_PUBLIC);
  gtk_widget_set_visible (GTK_WIDGET (self->advice_label), wanted);
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): views are zeroed first */
  if (memcmp (&question.view, &self->advised, sizeof self->advised) == 0)
    return;
  memcpy (&self->advised, &question.view, sizeof self->advised);
  g_clear_pointer (&self->advice, dcb_advice_free);
  dcb_task_renew (&self->advising);
  if (!wanted)
    return;
  gtk_label_set_text (self->advice_label, _ ("Thinking…"));
  dcb_rules_ref (known->rules);
  dcb_task_run (G_OBJECT (self), self->advising, find_advice, on_advised, g_memdup2 (&question, sizeof question),
                question_free);
}
