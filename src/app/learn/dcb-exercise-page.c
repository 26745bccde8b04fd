#include "dcb-exercise-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-exercise-detail.h"
#include "dcb-exercise-marks.h"
#include "dcb-go.h"
#include "dcb-help.h"
#include "dcb-menus.h"
#include "dcb-move-bar.h"
#include "dcb-own-puzzle.h"
#include "dcb-posing.h"
#include "dcb-preferences.h"
#include "dcb-progress.h"
#include "dcb-session.h"
#include "dcb-sounds.h"
#include "dcb-stakes.h"
#include "dcb-syllabus.h"
#include "dcb-table-view.h"
#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  NARROW_BELOW = 640,
  GRAND_FROM = 1500,
  REFUTING_PAUSE_MS = 450
};

struct _DcbExercisePage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *banner, *play_out_button;
  GtkLabel *text;
  GtkLabel *detail;
  DcbTableView *table;
  DcbMoveBar *move_bar;
  GtkButton *next_button;

  char *id;
  char *next_id;
  gboolean lesson;
  DcbOpenGame *own; /* the page's open file, unless the exercise is built in */
  guint revision;   /* of that, when it was posed */
  GCancellable *preparing;
  DcbExercise *exercise; /* NULL while a puzzle of one's own is not ready */
  DcbPlayers players;
  DcbMoveInput *input;
  DcbView view;
  gboolean hinting; /* the hint is newer than the selection */
  guint reply_timer;
};

G_DEFINE_FINAL_TYPE (DcbExercisePage, dcb_exercise_page, DCB_TYPE_PAGE)

static void moved (DcbExercisePage *self);

static void
show_detail (DcbExercisePage *self)
{
  g_autofree char *detail =
      self->exercise != NULL ? dcb_exercise_detail (self->exercise, self->input, self->hinting) : NULL;

  if (detail != NULL)
    dcb_page_show_detail (self->detail, detail);
}

/* NULL when there is nothing to go on to. */
static const char *
name_next (DcbExercisePage *self, DcbExerciseState state)
{
  if (dcb_exercise_refutation (self->exercise) != NULL)
    return _ ("Try Again");
  if (state != DCB_EXERCISE_DONE)
    return state == DCB_EXERCISE_TELLS ? _ ("Continue") : NULL;
  if (self->own != NULL)
    return dcb_own_puzzle_next (self->own) != NULL ? _ ("Next Puzzle") : _ ("Done");
  if (self->next_id == NULL)
    return _ ("Play a Game");
  if (g_str_equal (self->next_id, DCB_COACHED_GAME))
    return _ ("Play with a Coach");
  return self->lesson ? _ ("Next Lesson") : _ ("Next Puzzle");
}

static void
refresh (DcbExercisePage *self)
{
  DcbExerciseState state = dcb_exercise_state (self->exercise);
  const DcbRefutation *refutation = dcb_exercise_refutation (self->exercise);
  gboolean asking = state == DCB_EXERCISE_ASKS, wrong = refutation != NULL;
  g_autofree char *text = dcb_exercise_text (self->exercise);
  g_autofree DcbOverlay *marks = g_new0 (DcbOverlay, 1);
  DcbLine hinted = dcb_exercise_mark (self->exercise, &self->view.known, marks);
  const char *next = name_next (self, state);
  DcbOffers offers = DCB_OFFER_ALL | (dcb_exercise_may_arm (self->exercise) ? DCB_OFFER_ARM : 0);

  dcb_move_input_pose (self->input, &self->view, &self->players,
                       !asking        ? 0
                       : self->lesson ? offers & ~DCB_OFFER_PASS
                                      : offers);
  dcb_table_view_set_marks (self->table, marks);
  dcb_table_view_show (self->table, self->input, hinted, asking);
  gtk_label_set_text (self->text, text);
  /* A lesson's last instruction has been carried out by now. */
  dcb_widget_set_style (GTK_WIDGET (self->text), "dim-label", self->lesson && state == DCB_EXERCISE_REPLIES);
  show_detail (self);
  dcb_widget_set_style (self->banner, "wrong", wrong);
  dcb_widget_set_style (self->banner, "solved", state == DCB_EXERCISE_DONE && !self->lesson);
  dcb_page_enable (DCB_PAGE (self), "exercise.hint", asking || wrong);
  dcb_page_enable (DCB_PAGE (self), "exercise.play-out", wrong && state == DCB_EXERCISE_TELLS);
  gtk_widget_set_visible (self->play_out_button, wrong && refutation->answered < refutation->moves->len);
  dcb_page_offer (DCB_PAGE (self), "exercise.next", GTK_WIDGET (self->next_button), next != NULL);
  if (next != NULL)
    gtk_button_set_label (self->next_button, next);
}

static gboolean
reply (DcbExercisePage *self)
{
  self->reply_timer = 0;
  dcb_exercise_advance (self->exercise);
  moved (self);
  return G_SOURCE_REMOVE;
}

static char *
read_banner (DcbExercisePage *self)
{
  return g_strjoin (" ", gtk_label_get_text (self->text), gtk_label_get_text (self->detail), NULL);
}

/* Without animations, an answer to a wrong move is there at once: its lines are numbered. */
static void
moved (DcbExercisePage *self)
{
  gboolean animated = dcb_widget_is_animated (GTK_WIDGET (self));
  gboolean wrong = dcb_exercise_refutation (self->exercise) != NULL;
  g_autofree char *old_words = read_banner (self);
  g_autofree char *words = NULL;
  DcbView before = self->view;
  int pause;

  g_clear_handle_id (&self->reply_timer, g_source_remove);
  while (wrong && !animated && dcb_exercise_state (self->exercise) == DCB_EXERCISE_REPLIES)
    dcb_exercise_advance (self->exercise);
  dcb_exercise_view (self->exercise, &self->view);
  dcb_sound_between (&before.known, &self->view.known);
  /* A lesson speaks of the highlighted line, so there must be only one. */
  if (dcb_exercise_pointed_line (self->exercise) != DCB_NO_LINE)
    self->view.known.last_line = DCB_NO_LINE;
  self->hinting = FALSE;
  refresh (self);
  gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->next_button))
                             ? GTK_WIDGET (self->next_button)
                             : GTK_WIDGET (dcb_table_view_get_board (self->table)));
  words = read_banner (self);
  if (!g_str_equal (words, old_words))
    dcb_announce (GTK_WIDGET (self), words);
  pause = MAX (dcb_move_pause (&self->view.known), wrong ? REFUTING_PAUSE_MS : 0);
  if (dcb_exercise_state (self->exercise) == DCB_EXERCISE_DONE)
    dcb_preferences_add_solved (self->id);
  else if (dcb_exercise_state (self->exercise) == DCB_EXERCISE_REPLIES)
    self->reply_timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, animated ? pause : 0, G_SOURCE_FUNC (reply), self, NULL);
}

/* As in a game, a quiet turn ends with its line, and cards that were armed and not played stay selected. */
static void
on_move_chosen (DcbExercisePage *self, const DcbMove *move, GError **error)
{
  DcbMove armed = *dcb_move_input_get_selection (self->input);
  int turns = self->view.known.turns;
  DcbView after;

  if (!dcb_exercise_try (self->exercise, move, move->kind == DCB_MOVE_LINE ? &armed : NULL, error))
    return;
  dcb_exercise_view (self->exercise, &after);
  if (armed.n_cards == 0 && after.known.step == DCB_STEP_CARDS && !dcb_cards_are_at_stake (&after))
    dcb_exercise_pass_if_right (self->exercise);
  moved (self);
  if (armed.n_cards > 0 && self->view.known.turns == turns && self->view.known.step <= DCB_STEP_CARDS &&
      dcb_exercise_state (self->exercise) == DCB_EXERCISE_ASKS)
    {
      dcb_move_input_select (self->input, &armed);
      refresh (self);
    }
}

static void
on_selected (DcbExercisePage *self)
{
  self->hinting = FALSE;
  refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
try_again (DcbExercisePage *self)
{
  dcb_exercise_retry (self->exercise);
  dcb_exercise_view (self->exercise, &self->view);
  moved (self);
}

static void
on_hint (DcbExercisePage *self)
{
  if (dcb_exercise_refutation (self->exercise) != NULL)
    try_again (self);
  dcb_exercise_hint (self->exercise);
  if (dcb_exercise_clue_step (self->exercise) == DCB_CLUE_MOVE)
    {
      DcbExerciseAnswer answer = dcb_exercise_answer (self->exercise);

      dcb_move_input_select (self->input, answer.move.kind == DCB_MOVE_PLAY ? &answer.move : &answer.armed);
    }
  self->hinting = TRUE;
  refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
play_out (DcbExercisePage *self)
{
  reply (self);
}

static void
skip (DcbExercisePage *self)
{
  DcbOpenGame *next = dcb_own_puzzle_next (self->own);

  if (next != NULL)
    dcb_go_with_open_game (GTK_WIDGET (self), "go.solve-instead", next);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
edit (DcbExercisePage *self)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.review", self->own);
}

static void
on_next (DcbExercisePage *self)
{
  if (dcb_exercise_refutation (self->exercise) != NULL)
    try_again (self);
  else if (dcb_exercise_state (self->exercise) == DCB_EXERCISE_TELLS)
    reply (self);
  else if (self->own != NULL)
    skip (self);
  else if (self->next_id != NULL)
    dcb_progress_go (GTK_WIDGET (self), self->next_id, TRUE);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "go.new-game", NULL);
}

static void
on_restart (DcbExercisePage *self)
{
  if (self->own == NULL)
    {
      dcb_progress_go (GTK_WIDGET (self), self->id, TRUE);
      return;
    }
  dcb_exercise_restart (self->exercise);
  try_again (self);
}

static void
on_rules (DcbExercisePage *self)
{
  dcb_help_show_rules (GTK_WIDGET (self), self->view.known.rules);
}

/* The keys are those of a real game. */
static const DcbAction actions[] = {
  { "exercise.hint", "h", G_CALLBACK (on_hint) },        { "exercise.rules", "r", G_CALLBACK (on_rules) },
  { "exercise.next", NULL, G_CALLBACK (on_next) },       { "exercise.play-out", NULL, G_CALLBACK (play_out) },
  { "exercise.restart", NULL, G_CALLBACK (on_restart) }, { "exercise.skip", "<Control>Page_Down", G_CALLBACK (skip) },
  { "exercise.edit", NULL, G_CALLBACK (edit) },          { NULL },
};

DcbPage *
dcb_exercise_page_new (const char *id)
{
  DcbExercisePage *self = g_object_new (DCB_TYPE_EXERCISE_PAGE, NULL);
  g_autofree char *title = dcb_syllabus_title (id);

  self->id = g_strdup (id);
  self->next_id = dcb_syllabus_next (id);
  self->exercise = dcb_exercise_new (id, NULL);
  self->lesson = dcb_exercise_is_lesson (self->exercise);
  dcb_exercise_view (self->exercise, &self->view);
  dcb_players_init (&self->players);
  dcb_page_enable (DCB_PAGE (self), "exercise.skip", FALSE);
  dcb_page_enable (DCB_PAGE (self), "exercise.edit", FALSE);
  dcb_widget_set_style (GTK_WIDGET (self), "lesson", self->lesson);
  dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  return DCB_PAGE (self);
}

static void
on_ready (GObject *page, DcbExercise *exercise, const GError *error)
{
  DcbExercisePage *self = DCB_EXERCISE_PAGE (page);

  if (error != NULL)
    {
      gtk_label_set_text (self->text, _ ("This puzzle has no answer"));
      dcb_page_show_refusal (self->detail, error->message);
      return;
    }
  self->exercise = exercise;
  dcb_page_enable (DCB_PAGE (self), "exercise.restart", TRUE);
  dcb_exercise_view (self->exercise, &self->view);
  moved (self);
}

/* The position can be thought about meanwhile. */
static void
prepare_own (DcbExercisePage *self)
{
  const DcbGame *game = dcb_open_game_get_game (self->own);
  const DcbNode *posed = dcb_game_puzzle_node (game);
  g_autofree char *title = g_strdelimit (dcb_game_display_title (game), "\r\n", ' ');
  g_autofree char *subtitle = g_strdelimit (dcb_own_puzzle_describe (self->own), "\r\n", ' ');

  g_clear_pointer (&self->exercise, dcb_exercise_free);
  self->revision = dcb_open_game_revision (self->own);
  g_free (self->id);
  self->id = dcb_puzzle_key (game, posed);
  dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  dcb_players_from_game (&self->players, game);
  dcb_view_from_game (&self->view, game, posed, DCB_EYES_PUBLIC);
  dcb_move_input_pose (self->input, &self->view, &self->players, 0);
  dcb_table_view_set_marks (self->table, NULL);
  dcb_table_view_show (self->table, self->input, DCB_NO_LINE, FALSE);
  dcb_table_view_set_home (self->table, dcb_position_chooser (&self->view.known));
  gtk_label_set_text (self->text, _ ("Working out the answer…"));
  dcb_page_show_detail (self->detail, "");
  dcb_page_enable (DCB_PAGE (self), "exercise.hint", FALSE);
  dcb_page_enable (DCB_PAGE (self), "exercise.restart", FALSE);
  dcb_page_enable (DCB_PAGE (self), "exercise.skip", dcb_own_puzzle_next (self->own) != NULL);
  dcb_page_offer (DCB_PAGE (self), "exercise.play-out", self->play_out_button, FALSE);
  dcb_page_offer (DCB_PAGE (self), "exercise.next", GTK_WIDGET (self->next_button), FALSE);
  dcb_own_puzzle_prepare (self->own, G_OBJECT (self), dcb_task_renew (&self->preparing), on_ready);
}

DcbPage *
dcb_exercise_page_new_own (DcbOpenGame *puzzle)
{
  DcbExercisePage *self = g_object_new (DCB_TYPE_EXERCISE_PAGE, NULL);

  self->own = puzzle;
  dcb_page_set_open_file (DCB_PAGE (self), DCB_OPEN_FILE (puzzle));
  return DCB_PAGE (self);
}

static void
dcb_exercise_page_shown (DcbPage *page)
{
  DcbExercisePage *self = DCB_EXERCISE_PAGE (page);

  if (self->own != NULL && (self->exercise == NULL || self->revision != dcb_open_game_revision (self->own)))
    prepare_own (self);
  else
    moved (self);
}

static void
dcb_exercise_page_hidden (DcbPage *page)
{
  g_clear_handle_id (&DCB_EXERCISE_PAGE (page)->reply_timer, g_source_remove);
  g_cancellable_cancel (DCB_EXERCISE_PAGE (page)->preparing);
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
  g_clear_pointer (&self->exercise, dcb_exercise_free);
  g_clear_object (&self->preparing);
  g_object_unref (self->input);
  G_OBJECT_CLASS (dcb_exercise_page_parent_class)->finalize (object);
}

static void
dcb_exercise_page_class_init (DcbExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_exercise_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "learning";
  DCB_PAGE_CLASS (klass)->narrow_below = NARROW_BELOW;
  DCB_PAGE_CLASS (klass)->grand_from = GRAND_FROM;
  DCB_PAGE_CLASS (klass)->shown = dcb_exercise_page_shown;
  DCB_PAGE_CLASS (klass)->hidden = dcb_exercise_page_hidden;
  DCB_PAGE_CLASS (klass)->refuse = dcb_exercise_page_refuse;
  g_type_ensure (DCB_TYPE_MOVE_BAR);
  g_type_ensure (DCB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/learn-ui/dcb-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, banner);
  gtk_widget_class_bind_template_child (widget_class, DcbExercisePage, play_out_button);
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
  g_signal_connect_object (self->input, "pointed", G_CALLBACK (show_detail), self, G_CONNECT_SWAPPED);
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
}
