/* An assessment that starts afresh with each change, and goes on for as long as it can be seen. */
#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-diagnosis.h"
#include "dcb-editor-panels.h"
#include "dcb-go.h"
#include "dcb-lab-bench.h"
#include "dcb-lab-history.h"
#include "dcb-library.h"
#include "dcb-task.h"
#include "dcb-variant-offer.h"
#include "dcb-window.h"

enum
{
  SEED = 1,
  ENOUGH_GAMES = 100000,
  READING_TIME = 500000 /* microseconds; figures that changed sooner would only flicker */
};

struct _DcbBalancePanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  DcbDiagnosis *diagnosis;
  GtkWidget *rival, *examples;
  GtkStringList *rival_names;
  GPtrArray *rivals; /* of DcbVariant, after the choice of none */
  DcbAssessment *own;
  DcbBalance *other; /* the rival's, or NULL */
  GCancellable *playing;
};

G_DEFINE_FINAL_TYPE (DcbBalancePanel, dcb_balance_panel, DCB_TYPE_PANEL)

/* Works on copies, which are thrown away if it is cancelled. */
typedef struct
{
  DcbAssessment *own;
  DcbBalance *other;
  gint64 games; /* to have in the end; or the number of the game of `other` to replay */
  DcbGame *game;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  dcb_assessment_free (job->own);
  dcb_balance_free (job->other);
  g_clear_pointer (&job->game, dcb_game_free);
  g_free (job);
}

/* Stops before another kind of chore, which may take long. */
static gboolean
take_steps (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  DcbWork work = { dcb_lab_threads (), dcb_task_stop_flag (cancellable) };
  DcbChore chore = dcb_assessment_next_chore (job->own, job->games);
  gint64 due = g_get_monotonic_time () + READING_TIME;

  do
    if (!dcb_assessment_step (job->own, job->other, job->games, &work))
      return FALSE;
  while (g_get_monotonic_time () < due && dcb_assessment_next_chore (job->own, job->games) == chore);
  return TRUE;
}

static void go_on (DcbBalancePanel *self);

static gint64
enough_games (DcbBalancePanel *self)
{
  return dcb_lab_bench_scale_games (self->bench, ENOUGH_GAMES);
}

/* After a change the former figures stay, faded, so that the page keeps its place. */
static void
set_faded (DcbBalancePanel *self, gboolean faded)
{
  gtk_widget_set_opacity (GTK_WIDGET (dcb_lab_bench_get_view (self->bench)), faded ? 0.4 : 1);
  gtk_widget_set_opacity (GTK_WIDGET (self->diagnosis), faded ? 0.4 : 1);
}

static void
show_assessment (DcbBalancePanel *self)
{
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (self->own);

  dcb_lab_bench_show (self->bench, dcb_report_assessment (self->own, self->other));
  dcb_report_view_show_verdicts (dcb_lab_bench_get_view (self->bench), findings, self->own->balance, self->other);
  dcb_diagnosis_show (self->diagnosis, self->own, findings);
  set_faded (self, FALSE);
}

/* The history's list has no intervals, so a handful of games would mislead there. */
static void
record (DcbBalancePanel *self, const DcbBalance *balance)
{
  if (balance != NULL && balance->games >= DCB_CHECK_GAMES)
    dcb_design_record_balance (dcb_panel_get_design (DCB_PANEL (self)), balance);
}

static void
on_step_done (GObject *panel, gpointer data, const GError *error)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (panel);
  Job *job = data;

  dcb_assessment_free (self->own);
  dcb_balance_free (self->other);
  self->own = g_steal_pointer (&job->own);
  self->other = g_steal_pointer (&job->other);
  show_assessment (self);
  record (self, self->own->balance);
  record (self, self->own->check);
  if (dcb_assessment_next_chore (self->own, enough_games (self)) == DCB_CHORE_NONE)
    {
      g_autofree char *text = dcb_diagnosis_to_text (self->diagnosis);

      dcb_announce (GTK_WIDGET (self), text);
    }
  go_on (self);
}

static void
show_status (DcbBalancePanel *self, DcbChore chore)
{
  g_autofree char *games = dcb_trial_describe (&self->own->balance->mirror);
  /* Translators: as in “100 games, Medium in every seat”. */
  g_autofree char *status = g_strdup_printf (chore == DCB_CHORE_NONE    ? _ ("%s. Finished.")
                                             : chore == DCB_CHORE_CHECK ? _ ("%s. Checking with stronger play…")
                                                                        : _ ("%s. Still playing…"),
                                             games);

  dcb_lab_bench_set_status (self->bench, status);
}

static void
go_on (DcbBalancePanel *self)
{
  DcbChore chore = dcb_assessment_next_chore (self->own, enough_games (self));
  Job job = { .games = enough_games (self) };

  show_status (self, chore);
  gtk_widget_set_sensitive (self->examples, self->own->balance->games > 0);
  if (chore == DCB_CHORE_NONE || dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self))) == NULL)
    return;
  job.own = dcb_assessment_copy (self->own);
  job.other = self->other != NULL ? dcb_balance_copy (self->other) : NULL;
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->playing), take_steps, on_step_done,
                g_memdup2 (&job, sizeof job), job_free);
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
  dcb_assessment_free (self->own);
  dcb_balance_free (self->other);
  self->own = dcb_assessment_new (dcb_design_get_rules (design), level, SEED);
  self->other = other != NULL ? dcb_balance_new (other, level, SEED) : NULL;
  set_faded (self, TRUE);
  go_on (self);
}

static void
try_remedy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (widget);
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));
  g_autoptr (DcbRemedy) remedy =
      design != NULL && self->own != NULL && self->own->remedy != NULL ? dcb_remedy_copy (self->own->remedy) : NULL;
  DcbVariant *variant;

  if (remedy == NULL)
    return;
  variant = dcb_design_dup_variant (design);
  dcb_variant_set (variant, remedy->key, remedy->value, NULL);
  dcb_design_commit (design, variant, NULL);
  dcb_window_toast (widget, remedy->change);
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
  if (self->own == NULL || !dcb_design_has_rules_of (design, self->own->balance->rules->variant))
    {
      restart (self);
      return;
    }
  dcb_assessment_rename (self->own, dcb_design_get_rules (design));
  if (self->own->balance->games > 0)
    show_assessment (self);
  go_on (self);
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

  job->game = dcb_trial_replay (&job->other->mirror, job->games, dcb_task_stop_flag (cancellable));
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
                  g_memdup2 (&(Job){ NULL, dcb_balance_copy (balance), index }, sizeof (Job)), job_free);
}

static void
example_action (GtkWidget *widget, const char *action, GVariant *example)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (widget);

  if (self->own != NULL)
    open_game (self, self->own->balance,
               dcb_trial_example (&self->own->balance->mirror, (guint) g_variant_get_int32 (example) % DCB_N_EXAMPLES));
}

static void
on_point (DcbBalancePanel *self, const char *chart, int series, int x)
{
  for (DcbLabChart kind = 0; kind < DCB_N_LAB_CHARTS && self->own->balance->games > 0; kind++)
    if (g_str_equal (chart, dcb_lab_chart_id (kind)))
      open_game (self, series == 1 && self->other != NULL ? self->other : self->own->balance,
                 dcb_balance_chart_game (self->own->balance, self->other, kind, series, x));
}

static void
dcb_balance_panel_finalize (GObject *object)
{
  DcbBalancePanel *self = DCB_BALANCE_PANEL (object);

  dcb_assessment_free (self->own);
  dcb_balance_free (self->other);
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
  gtk_widget_class_install_action (widget_class, "balance.try-remedy", NULL, try_remedy_action);
  g_type_ensure (DCB_TYPE_DIAGNOSIS);
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-balance-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbBalancePanel, diagnosis);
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
  for (DcbExampleKind example = 0; example < DCB_N_EXAMPLES; example++)
    {
      g_autofree char *action = g_strdup_printf ("balance.example(%d)", example);

      g_menu_append (menu, dcb_example_name (example), action);
    }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->examples), G_MENU_MODEL (menu));
  g_signal_connect_object (dcb_lab_bench_get_view (self->bench), "point-chosen", G_CALLBACK (on_point), self,
                           G_CONNECT_SWAPPED);
}
