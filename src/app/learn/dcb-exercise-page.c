#include "dcb-exercise-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-exercise.h"
#include "dcb-help.h"
#include "dcb-move-bar.h"
#include "dcb-preferences.h"
#include "dcb-session.h"
#include "dcb-sounds.h"
#include "dcb-syllabus.h"
#include "dcb-table-view.h"
#include "dcb-widgets.h"
#include "dcb-window.h"
#include "dcb-words.h"

struct _DcbExercisePage
{
  DcbPage parent_instance;
  AdwWindowTitle *title;
  GtkLabel *text;
  GtkLabel *detail;
  DcbTableView *table;
  DcbMoveBar *move_bar;
  GtkButton *next_button;

  char *id;
  char *next_id;
  gboolean lesson;
  DcbExercise *exercise;
  DcbMoveInput *input;
  DcbView view;
  gboolean hinting;
  guint reply_timer;
};

G_DEFINE_FINAL_TYPE (DcbExercisePage, dcb_exercise_page, DCB_TYPE_PAGE)

static void moved (DcbExercisePage *self);

static char *
describe_step (DcbExercisePage *self, gboolean asking)
{
  static const char *const steps[] = { N_ ("You are Red. Draw a line."),
                                       N_ ("You are Red. Select table cards, or pass."),
                                       N_ ("Choose a card to refill your table.") };
  const DcbPosition *known = &self->view.known;

  if (self->hinting)
    {
      DcbMove answer = dcb_exercise_answer (self->exercise);
      g_autofree char *label = dcb_move_label (known->rules, &answer);

      return g_strdup_printf (_ ("Hint: %s"), label);
    }
  if (dcb_move_input_get_selection (self->input)->n_cards > 0)
    return dcb_move_input_explain (self->input);
  return g_strdup (asking && !self->lesson ? _ (steps[known->step]) : "");
}

static void
refresh (DcbExercisePage *self)
{
  DcbExerciseState state = dcb_exercise_state (self->exercise);
  gboolean asking = state == DCB_EXERCISE_ASKS;
  gboolean points = asking && self->view.known.step == DCB_STEP_LINE && (self->lesson || self->hinting);
  g_autofree char *text = dcb_exercise_text (self->exercise);
  g_autofree char *detail = NULL;

  dcb_move_input_pose (self->input, &self->view, NULL,
                       !asking        ? 0
                       : self->lesson ? DCB_OFFER_ALL & ~DCB_OFFER_PASS
                                      : DCB_OFFER_ALL);
  dcb_table_view_show (self->table, self->input, points ? dcb_exercise_answer (self->exercise).line : DCB_NO_LINE,
                       asking);
  detail = describe_step (self, asking);
  gtk_label_set_text (self->text, text);
  dcb_page_show_detail (self->detail, detail);
  dcb_page_enable (DCB_PAGE (self), "exercise.hint", asking);
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), state == DCB_EXERCISE_TELLS || state == DCB_EXERCISE_DONE);
  gtk_button_set_label (self->next_button, state == DCB_EXERCISE_TELLS ? _ ("Continue")
                                           : self->next_id != NULL     ? _ ("Next")
                                                                       : _ ("Play a Game"));
}

static void
remember_solved (const char *id)
{
  g_auto (GStrv) solved = g_settings_get_strv (dcb_preferences (), "solved");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;

  if (g_strv_contains ((const char *const *) solved, id))
    return;
  g_strv_builder_addv (builder, (const char **) solved);
  g_strv_builder_add (builder, id);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (dcb_preferences (), "solved", (const char *const *) more);
}

static gboolean
reply (DcbExercisePage *self)
{
  self->reply_timer = 0;
  dcb_exercise_advance (self->exercise);
  moved (self);
  return G_SOURCE_REMOVE;
}

static void
moved (DcbExercisePage *self)
{
  DcbExerciseState state = dcb_exercise_state (self->exercise);
  DcbView before = self->view;
  g_autofree char *news = NULL;

  dcb_exercise_view (self->exercise, &self->view);
  dcb_sound_between (&before.known, &self->view.known);
  self->hinting = FALSE;
  refresh (self);
  gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->next_button))
                             ? GTK_WIDGET (self->next_button)
                             : GTK_WIDGET (dcb_table_view_get_board (self->table)));
  news = g_strjoin (" ", gtk_label_get_text (self->text), gtk_label_get_text (self->detail), NULL);
  dcb_announce (GTK_WIDGET (self), news);
  if (state == DCB_EXERCISE_DONE)
    remember_solved (self->id);
  else if (state == DCB_EXERCISE_REPLIES)
    self->reply_timer = g_timeout_add_full (
        G_PRIORITY_DEFAULT_IDLE, dcb_widget_is_animated (GTK_WIDGET (self)) ? dcb_move_pause (&self->view.known) : 0,
        G_SOURCE_FUNC (reply), self, NULL);
}

static void
on_move_chosen (DcbExercisePage *self, const DcbMove *move, GError **error)
{
  if (dcb_exercise_try (self->exercise, move, error))
    moved (self);
}

static void
on_selected (DcbExercisePage *self)
{
  self->hinting = FALSE;
  refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
on_hint (DcbExercisePage *self)
{
  self->hinting = TRUE;
  refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
on_next (DcbExercisePage *self)
{
  DcbExerciseState state = dcb_exercise_state (self->exercise);

  if (state == DCB_EXERCISE_TELLS)
    reply (self);
  else if (state == DCB_EXERCISE_DONE && self->next_id != NULL)
    dcb_window_replace (GTK_WIDGET (self), dcb_exercise_page_new (self->next_id));
  else if (state == DCB_EXERCISE_DONE)
    gtk_widget_activate_action (GTK_WIDGET (self), "go.new-game", NULL);
}

static void
on_restart (DcbExercisePage *self)
{
  dcb_window_replace (GTK_WIDGET (self), dcb_exercise_page_new (self->id));
}

static void
on_rules (DcbExercisePage *self)
{
  dcb_help_show_rules (GTK_WIDGET (self), self->view.known.rules);
}

/* The keys are those of a real game. */
static const DcbAction actions[] = {
  { "exercise.hint", "h", G_CALLBACK (on_hint) },
  { "exercise.rules", "r", G_CALLBACK (on_rules) },
  { "exercise.next", NULL, G_CALLBACK (on_next) },
  { "exercise.restart", NULL, G_CALLBACK (on_restart) },
  { NULL },
};

DcbPage *
dcb_exercise_page_new (const char *id)
{
  DcbExercisePage *self = g_object_new (DCB_TYPE_EXERCISE_PAGE, NULL);
  g_autofree char *title = dcb_syllabus_title (id);

  self->id = g_strdup (id);
  self->next_id = dcb_syllabus_next (id);
  self->lesson = dcb_syllabus_shelf (id) == DCB_LESSONS;
  self->exercise = dcb_exercise_new (id, NULL);
  dcb_exercise_view (self->exercise, &self->view);
  dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  return DCB_PAGE (self);
}

static void
dcb_exercise_page_shown (DcbPage *page)
{
  moved (DCB_EXERCISE_PAGE (page));
}

static void
dcb_exercise_page_hidden (DcbPage *page)
{
  g_clear_handle_id (&DCB_EXERCISE_PAGE (page)->reply_timer, g_source_remove);
}

static void
dcb_exercise_page_refuse (DcbPage *page, const GError *error, const char *action, GVariant *parameter)
{
  dcb_page_show_refusal (DCB_EXERCISE_PAGE (page)->detail, error->message);
}

static void
dcb_exercise_page_finalize (GObject *object)
{
  DcbExercisePage *self = DCB_EXERCISE_PAGE (object);

  g_free (self->id);
  g_free (self->next_id);
  dcb_exercise_free (self->exercise);
  g_object_unref (self->input);
  G_OBJECT_CLASS (dcb_exercise_page_parent_class)->finalize (object);
}

static void
dcb_exercise_page_class_init (DcbExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_exercise_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "rules";
  DCB_PAGE_CLASS (klass)->shown = dcb_exercise_page_shown;
  DCB_PAGE_CLASS (klass)->hidden = dcb_exercise_page_hidden;
  DCB_PAGE_CLASS (klass)->refuse = dcb_exercise_page_refuse;
  g_type_ensure (DCB_TYPE_MOVE_BAR);
  g_type_ensure (DCB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/learn-ui/dcb-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, text);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, detail);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, table);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, move_bar);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, next_button);
}

static void
dcb_exercise_page_init (DcbExercisePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->input = dcb_move_input_new (DCB_PAGE (self));
  dcb_move_bar_follow (self->move_bar, self->input, FALSE);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (on_move_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
}
