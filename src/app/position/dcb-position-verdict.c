/* What there is to say of the position: who is to move, why it is impossible, or its solution. */
#include "dcb-position-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-task.h"
#include "dcb-widgets.h"

struct _DcbPositionVerdict
{
  GtkBox parent_instance;
  GtkLabel *heading, *detail;
  GtkWidget *spinner, *open_line;
  GCancellable *solving; /* NULL unless it is */
  DcbAnswer *answer;
  char *said;
};

G_DEFINE_FINAL_TYPE (DcbPositionVerdict, dcb_position_verdict, GTK_TYPE_BOX)

static guint answered_signal;

/* A screen reader hears each new verdict, but not the same one after every line. */
static void
say (DcbPositionVerdict *self, const char *heading, const char *detail, const char *style)
{
  g_autofree char *before = g_steal_pointer (&self->said);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->detail, detail);
  dcb_widget_set_style (GTK_WIDGET (self), "impossible", g_str_equal (style, "impossible"));
  dcb_widget_set_style (GTK_WIDGET (self), "solved", self->answer != NULL);
  g_object_set (self->spinner, "visible", self->solving != NULL, "spinning", self->solving != NULL, NULL);
  gtk_widget_set_visible (self->open_line, self->answer != NULL);
  self->said = g_str_equal (style, "plain") ? g_strdup (heading) : g_strjoin (". ", heading, detail, NULL);
  if (before != NULL && !g_str_equal (before, self->said) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    dcb_announce (GTK_WIDGET (self), self->said);
  g_signal_emit (self, answered_signal, 0);
}

static void
end_task (DcbPositionVerdict *self)
{
  g_cancellable_cancel (self->solving);
  g_clear_object (&self->solving);
}

void
dcb_position_verdict_show (DcbPositionVerdict *self, const DcbEasel *easel)
{
  const DcbGame *game = dcb_sketch_get_game (easel->sketch);
  g_autofree char *heading = g_strdup_printf (_ ("%s to move"), easel->players.name[game->setup.first]);
  g_autoptr (GString) score = g_string_new (NULL);
  DcbPosition position;

  end_task (self);
  g_clear_pointer (&self->answer, dcb_answer_free);
  dcb_game_position (game, game->root, &position);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    g_string_append_printf (score, "%s %d · ", easel->players.name[seat], position.score[seat]);
  g_string_append_printf (score, ngettext ("%d line left", "%d lines left", position.lines_left), position.lines_left);
  if (easel->fault != NULL)
    say (self, _ ("This position is impossible"), easel->fault->reason, "impossible");
  else if (!dcb_lines_any (&game->setup.start.drawn, DCB_MAX_WORDS))
    say (self, heading, _ ("Click or drag to draw lines, and again to rub them out. Click a box to give it away."),
         "plain");
  else
    say (self, heading, score->str, "plain");
}

static void
say_answer (DcbPositionVerdict *self)
{
  g_autofree char *words = dcb_answer_describe (self->answer);

  say (self, self->solving != NULL ? _ ("Solved; trying the other lines…") : _ ("Solved"), words, "");
}

/* The task has the answer to itself, and the page a copy of what is known. */
typedef struct
{
  DcbAnswer *answer;
  const int *stop;
} Search;

static void
search_free (gpointer search)
{
  dcb_answer_free (((Search *) search)->answer);
  g_free (search);
}

static gboolean
search_on (gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  return (search->answer->line->n_moves == 0 ? dcb_answer_solve : dcb_answer_rate) (search->answer, search->stop,
                                                                                    error);
}

static void on_searched (GObject *verdict, gpointer data, const GError *error);

/* Takes the answer. */
static void
start_search (DcbPositionVerdict *self, DcbAnswer *answer)
{
  GCancellable *solving = dcb_task_renew (&self->solving);

  dcb_task_run (G_OBJECT (self), solving, search_on, on_searched,
                g_memdup2 (&(Search){ answer, dcb_task_stop_flag (solving) }, sizeof (Search)), search_free);
}

static void
on_searched (GObject *verdict, gpointer data, const GError *error)
{
  DcbPositionVerdict *self = DCB_POSITION_VERDICT (verdict);
  gboolean was_first_step = self->answer == NULL;
  Search *search = data;

  g_clear_object (&self->solving);
  if (error != NULL)
    {
      say (self, _ ("Not solved"), error->message, "");
      return;
    }
  dcb_answer_free (self->answer);
  self->answer = dcb_answer_copy (search->answer);
  if (was_first_step)
    start_search (self, g_steal_pointer (&search->answer));
  say_answer (self);
}

void
dcb_position_verdict_solve (DcbPositionVerdict *self, const DcbGame *game)
{
  g_autoptr (GError) error = NULL;
  DcbAnswer *answer = dcb_answer_new (game, &error);
  const char *detail;

  g_clear_pointer (&self->answer, dcb_answer_free);
  if (answer == NULL)
    {
      say (self, _ ("Not solved"), error->message, "");
      return;
    }
  detail = answer->small
               ? _ ("Trying every way to play on.")
               : _ ("With so many lines left this may take long, or never finish. Analyse gives an estimate at once.");
  start_search (self, answer);
  say (self, _ ("Solving…"), detail, "");
}

void
dcb_position_verdict_stop (DcbPositionVerdict *self)
{
  if (self->solving == NULL)
    return;
  end_task (self);
  if (self->answer != NULL)
    say_answer (self);
  else
    say (self, _ ("Not solved"), _ ("The search was stopped. Analyse gives an estimate."), "");
}

gboolean
dcb_position_verdict_is_solving (DcbPositionVerdict *self)
{
  return self->solving != NULL;
}

const DcbAnswer *
dcb_position_verdict_get_answer (DcbPositionVerdict *self)
{
  return self->answer;
}

static void
dcb_position_verdict_finalize (GObject *object)
{
  DcbPositionVerdict *self = DCB_POSITION_VERDICT (object);

  end_task (self);
  dcb_answer_free (self->answer);
  g_free (self->said);
  G_OBJECT_CLASS (dcb_position_verdict_parent_class)->finalize (object);
}

static void
dcb_position_verdict_class_init (DcbPositionVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_position_verdict_finalize;
  answered_signal =
      g_signal_new ("answered", DCB_TYPE_POSITION_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/position/dcb-position-verdict.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPositionVerdict, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionVerdict, detail);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionVerdict, spinner);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionVerdict, open_line);
}

static void
dcb_position_verdict_init (DcbPositionVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
