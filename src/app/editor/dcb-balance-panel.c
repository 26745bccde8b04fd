/* Self-play that starts afresh with each change, and sharpens its figures for as long as it can be seen. */
#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-findings.h"
#include "dcb-go.h"
#include "dcb-lab-bench.h"
#include "dcb-library.h"
#include "dcb-task.h"
#include "dcb-variant-offer.h"

enum
{
  SEED = 1,
  ENOUGH_GAMES = 100000
};

struct _DcbBalancePanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  GtkWidget *rival, *examples;
  GtkStringList *rival_names;
  GPtrArray *rivals;       /* of DcbVariant, after the choice of none */
  DcbBalance *balances[2]; /* the design's, and the rival's or NULL */
  GCancellable *playing;
};

G_DEFINE_FINAL_TYPE (DcbBalancePanel, dcb_balance_panel, DCB_TYPE_PANEL)

/* Works on copies, which are thrown away if it is cancelled. */
typedef struct
{
  DcbBalance *balances[2];
  gint64 games; /* to have by the end of a step; or the number of the game to replay */
  DcbGame *game;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  dcb_balance_free (job->balances[0]);
  dcb_balance_free (job->balances[1]);
  g_clear_pointer (&job->game, dcb_game_free);
  g_free (job);
}

static gboolean
play_step (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  DcbWork work = { dcb_lab_threads (), dcb_task_stop_flag (cancellable) };

  return dcb_balance_play (job->balances[0], job->games, &work) &&
         (job->balances[1] == NULL || dcb_balance_play (job->balances[1], job->games, &work));
}

static void play_on (DcbBalancePanel *self);

static gint64
enough_games (DcbBalancePanel *self)
{
  return dcb_lab_bench_scale_games (self->bench, ENOUGH_GAMES);
}

static void
announce_verdicts (DcbBalancePanel *self)
{
  g_autoptr (GPtrArray) findings = dcb_balance_findings (self->balances[0]);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    g_string_append_printf (text, "%s\n", ((DcbBalanceFinding *) findings->pdata[i])->headline);
  dcb_announce (GTK_WIDGET (self), text->str);
}

static void
on_step_done (GObject *panel, gpointer data, const GError *error)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (panel);
  Job *job = data;

  for (int i = 0; i < 2; i++)
    {
      dcb_balance_free (self->balances[i]);
      self->balances[i] = g_steal_pointer (&job->balances[i]);
    }
  dcb_lab_bench_show (self->bench, dcb_report_balance (self->balances[0], self->balances[1]), self->balances[0],
                      self->balances[1]);
  gtk_widget_set_opacity (GTK_WIDGET (dcb_lab_bench_get_view (self->bench)), 1);
  if (self->balances[0]->games >= enough_games (self))
    announce_verdicts (self);
  play_on (self);
}

static void
play_on (DcbBalancePanel *self)
{
  gint64 played = self->balances[0]->games, enough = enough_games (self);
  g_autofree char *status = g_strdup_printf (
      played < enough ? ngettext ("%d game so far; still playing…", "%d games so far; still playing…", played)
                      : ngettext ("%d game played.", "%d games played.", played),
      (int) played);
  Job job = { .games = enough };

  dcb_lab_bench_set_status (self->bench, status);
  gtk_widget_set_sensitive (self->examples, played > 0);
  if (played >= enough || dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self))) == NULL)
    return;
  for (int i = 0; i < 2 && self->balances[i] != NULL; i++)
    {
      job.balances[i] = dcb_balance_copy (self->balances[i]);
      /* Steps lengthen, so that the figures come to rest. */
      job.games = MIN (job.games, dcb_balance_next_step (job.balances[i]) + played / 3);
    }
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->playing), play_step, on_step_done, g_memdup2 (&job, sizeof job),
                job_free);
}

static void
restart (DcbBalancePanel *self)
{
  DcbDesign *design = dcb_panel_get_design (DCB_PANEL (self));
  guint rival = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->rival));
  g_autoptr (DcbRules) other =
      rival >= 1 && rival <= self->rivals->len ? dcb_rules_new (self->rivals->pdata[rival - 1], NULL) : NULL;
  DcbLevel level = dcb_lab_bench_get_level (self->bench);

  if (design == NULL || dcb_design_get_rules (design) == NULL)
    return;
  dcb_balance_free (self->balances[0]);
  dcb_balance_free (self->balances[1]);
  self->balances[0] = dcb_balance_new (dcb_design_get_rules (design), level, SEED);
  self->balances[1] = other != NULL ? dcb_balance_new (other, level, SEED) : NULL;
  /* The former figures stay, faded, so that the page keeps its place. */
  gtk_widget_set_opacity (GTK_WIDGET (dcb_lab_bench_get_view (self->bench)), 0.4);
  play_on (self);
}

static char *
name_rival (const DcbVariant *variant, gconstpointer data)
{
  g_autofree char *name = dcb_text_brief (dcb_variant_display_name (variant));

  return g_strdup_printf (_ ("Beside %s"), name);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (panel);

  if (self->rivals->len == 0)
    dcb_offer_variants (GTK_WIDGET (self), &(DcbVariantOffer){ self->rivals, self->rival_names, name_rival });
  if (self->balances[0] != NULL &&
      dcb_variant_equal (self->balances[0]->rules->variant, dcb_design_get_rules (design)->variant))
    play_on (self);
  else
    restart (self);
}

static void
dcb_balance_panel_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (DCB_BALANCE_PANEL (widget)->playing);
  GTK_WIDGET_CLASS (dcb_balance_panel_parent_class)->unmap (widget);
  /* Marks it to go on when it is seen again. */
  dcb_panel_refresh (DCB_PANEL (widget));
}

static gboolean
replay (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;

  job->game = dcb_trial_replay (&job->balances[0]->mirror, job->games, dcb_task_stop_flag (cancellable));
  return job->game != NULL;
}

static void
on_replayed (GObject *panel, gpointer data, const GError *error)
{
  dcb_go_with_game (GTK_WIDGET (panel), "go.review", g_steal_pointer (&((Job *) data)->game), NULL, NULL);
}

/* It takes the place of the step under way, so leaving the panel cancels it too. */
static void
open_game (DcbBalancePanel *self, const DcbBalance *balance, gint64 index)
{
  if (index >= 0)
    dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->playing), replay, on_replayed,
                  g_memdup2 (&(Job){ { dcb_balance_copy (balance) }, index }, sizeof (Job)), job_free);
}

static void
example_action (GtkWidget *widget, const char *action, GVariant *example)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (widget);

  if (self->balances[0] != NULL)
    open_game (self, self->balances[0],
               dcb_trial_example (&self->balances[0]->mirror, (guint) g_variant_get_int32 (example) % DCB_N_EXAMPLES));
}

static void
on_point (DcbBalancePanel *self, const char *chart, int series, int x)
{
  for (DcbLabChart kind = 0; kind < DCB_N_LAB_CHARTS && self->balances[0]->games > 0; kind++)
    if (g_str_equal (chart, dcb_lab_chart_id (kind)))
      open_game (self, self->balances[series == 1 && self->balances[1] != NULL],
                 dcb_balance_chart_game (self->balances[0], self->balances[1], kind, series, x));
}

static void
dcb_balance_panel_finalize (GObject *object)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (object);

  dcb_balance_free (self->balances[0]);
  dcb_balance_free (self->balances[1]);
  g_ptr_array_unref (self->rivals);
  g_clear_object (&self->playing);
  G_OBJECT_CLASS (dcb_balance_panel_parent_class)->finalize (object);
}

static void
dcb_balance_panel_class_init (DcbBalancePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_balance_panel_finalize;
  widget_class->unmap = dcb_balance_panel_unmap;
  DCB_PANEL_CLASS (klass)->refresh = refresh;
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  gtk_widget_class_install_action (widget_class, "balance.example", "i", example_action);
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-balance-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, rival);
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, rival_names);
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, examples);
  gtk_widget_class_bind_template_callback (widget_class, restart);
}

static void
dcb_balance_panel_init (DcbBalancePanel *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  self->rivals = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (self->rival_names, _ ("No Comparison"));
  for (DcbExample example = 0; example < DCB_N_EXAMPLES; example++)
    {
      g_autofree char *action = g_strdup_printf ("balance.example(%d)", example);

      g_menu_append (menu, dcb_example_name (example), action);
    }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->examples), G_MENU_MODEL (menu));
  g_signal_connect_object (dcb_lab_bench_get_view (self->bench), "point-chosen", G_CALLBACK (on_point), self,
                           G_CONNECT_SWAPPED);
}
