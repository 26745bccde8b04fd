#include "dcb-exercise-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-exercise.h"
#include "dcb-help.h"
#include "dcb-moves.h"
#include "dcb-pace.h"
#include "dcb-preferences.h"
#include "dcb-reasons.h"
#include "dcb-routes.h"
#include "dcb-sounds.h"
#include "dcb-syllabus.h"
#include "dcb-table-view.h"
#include "dcb-window.h"
#include "dcb-words.h"

struct _DcbExercisePage
{
  DcbPage parent_instance;
  AdwWindowTitle *title;
  GtkLabel *text;
  GtkLabel *detail;
  DcbTableView *table;
  GtkBox *refills;
  GtkWidget *pass_button;
  GtkWidget *back_button;
  GtkWidget *play_button;
  GtkButton *next_button;

  char *id;
  char *next_id;
  gboolean lesson;
  DcbExercise *exercise;
  DcbPlayers players;
  DcbView view;
  DcbMove selection;
  gboolean hinting;
  guint reply_timer;
};

G_DEFINE_FINAL_TYPE (DcbExercisePage, dcb_exercise_page, DCB_TYPE_PAGE)

static void moved (DcbExercisePage *self);

static void
try_move (DcbExercisePage *self, DcbMove move)
{
  g_autoptr (GError) error = NULL;

  if (dcb_exercise_try (self->exercise, &move, &error))
    moved (self);
  else
    dcb_page_show_refusal (self->detail, error->message);
}

static void
on_refill (DcbExercisePage *self, GObject *button)
{
  try_move (self, dcb_move_refill (GPOINTER_TO_INT (g_object_get_data (button, "card"))));
}

static void
offer_refills (DcbExercisePage *self, gboolean offered)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = offered ? dcb_position_list_moves (&self->view.known, moves) : 0;
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->refills))) != NULL)
    gtk_box_remove (self->refills, button);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *label = dcb_move_label (self->view.known.rules, &moves[i]);

      button = gtk_button_new_with_label (label);
      gtk_widget_add_css_class (button, "pill");
      g_object_set_data (G_OBJECT (button), "card", GINT_TO_POINTER (moves[i].cards[0]));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_refill), self);
      gtk_box_append (self->refills, button);
    }
}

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
  if (self->selection.n_cards > 0)
    return dcb_position_explain_play (known, &self->selection, self->players.name[1]);
  return g_strdup (asking && !self->lesson ? _ (steps[known->step]) : "");
}

static void
refresh (DcbExercisePage *self)
{
  const DcbPosition *known = &self->view.known;
  DcbExerciseState state = dcb_exercise_state (self->exercise);
  gboolean asking = state == DCB_EXERCISE_ASKS;
  gboolean cards = asking && known->step == DCB_STEP_CARDS;
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  g_autofree char *text = dcb_exercise_text (self->exercise);
  g_autofree char *detail = describe_step (self, asking);
  if (asking && known->step == DCB_STEP_LINE && (self->lesson || self->hinting))
    dcb_lines_add (&overlay->lit, dcb_exercise_answer (self->exercise).line);
  overlay->previewing = self->selection.n_cards > 0 &&
                        dcb_position_judge (known, &self->selection, &overlay->preview) == DCB_VERDICT_STANDS;
  dcb_table_view_show (self->table, &self->view, &self->players, overlay, cards);
  dcb_board_view_set_mode (dcb_table_view_get_board (self->table), asking ? DCB_BOARD_MODE_PLAY : DCB_BOARD_MODE_LOOK);
  gtk_label_set_text (self->text, text);
  dcb_page_show_detail (self->detail, detail);
  dcb_page_offer (DCB_PAGE (self), "exercise.hint", NULL, asking);
  dcb_page_offer (DCB_PAGE (self), "exercise.pass", self->pass_button, cards && !self->lesson);
  dcb_page_offer (DCB_PAGE (self), "exercise.back", self->back_button,
                  cards && self->selection.n_cards > 0 && known->seats[known->turn].n_hand > 0);
  dcb_page_offer (DCB_PAGE (self), "exercise.play", NULL, self->selection.n_cards > 0);
  gtk_widget_set_visible (self->play_button, cards);
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), state == DCB_EXERCISE_TELLS || state == DCB_EXERCISE_DONE);
  gtk_button_set_label (self->next_button, state == DCB_EXERCISE_TELLS ? _ ("Continue")
                                           : self->next_id != NULL     ? _ ("Next")
                                                                       : _ ("Play a Game"));
  offer_refills (self, asking && known->step == DCB_STEP_REFILL);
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
reply (gpointer page)
{
  DcbExercisePage *self = page;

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
  self->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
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
    self->reply_timer = dcb_pace_move (GTK_WIDGET (self), &self->view.known, reply);
}

static void
on_line_chosen (DcbExercisePage *self, int line)
{
  try_move (self, dcb_move_line (line));
}

static void
on_selection_changed (DcbExercisePage *self)
{
  self->selection.n_cards = dcb_seat_panel_get_selection (dcb_table_view_get_panel (self->table, self->view.known.turn),
                                                          self->selection.cards);
  self->hinting = FALSE;
  refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
on_pass (DcbExercisePage *self)
{
  try_move (self, dcb_move_pass ());
}

static void
on_play (DcbExercisePage *self)
{
  try_move (self, self->selection);
}

static void
on_back (DcbExercisePage *self)
{
  DcbMove play = self->selection;

  play.backed = TRUE;
  try_move (self, play);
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
    dcb_route_new_game (GTK_WIDGET (self), NULL);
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
static const struct
{
  const char *name, *keys;
  void (*run) (DcbExercisePage *self);
} actions[] = {
  { "exercise.play", "<Control>Return", on_play },
  { "exercise.back", "f", on_back },
  { "exercise.pass", "p", on_pass },
  { "exercise.hint", "h", on_hint },
  { "exercise.rules", "r", on_rules },
  { "exercise.next", NULL, on_next },
  { "exercise.restart", NULL, on_restart },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (DcbExercisePage) self = g_object_ref (DCB_EXERCISE_PAGE (widget));

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && gtk_widget_get_visible (widget))
      actions[i].run (self);
}

static void
toggle_card (GtkWidget *widget, const char *name, GVariant *index)
{
  DcbExercisePage *self = DCB_EXERCISE_PAGE (widget);

  dcb_seat_panel_toggle (dcb_table_view_get_panel (self->table, self->view.known.turn), g_variant_get_int32 (index));
}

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
dcb_exercise_page_finalize (GObject *object)
{
  DcbExercisePage *self = DCB_EXERCISE_PAGE (object);

  g_free (self->id);
  g_free (self->next_id);
  dcb_exercise_free (self->exercise);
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
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
  gtk_widget_class_install_action (widget_class, "exercise.toggle-card", "i", toggle_card);
  for (int i = 0; i < DCB_MAX_TABLE; i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, 0, "exercise.toggle-card", "i", i);
  g_type_ensure (DCB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/learn-ui/dcb-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, text);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, detail);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, table);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, refills);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, pass_button);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, back_button);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, play_button);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
dcb_exercise_page_init (DcbExercisePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_players_init (&self->players);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      dcb_page_add_shortcut (DCB_PAGE (self), actions[i].keys, actions[i].name);
}
