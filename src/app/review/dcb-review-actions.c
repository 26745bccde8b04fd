/* The review page's actions, and their keys. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "../play/dcb-play-page.h"
#include "dcb-compat.h"
#include "dcb-game-forms.h"
#include "dcb-moves.h"
#include "dcb-routes.h"
#include "dcb-window.h"

enum
{
  STEADY_PACE_MS = 900
};

static GSimpleAction *
find_action (DcbReviewPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

void
dcb_review_enable (DcbReviewPage *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, action), enabled);
}

int
dcb_review_option (DcbReviewPage *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (find_action (self, action)));

  return g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN) ? g_variant_get_boolean (state)
                                                              : g_variant_get_int32 (state);
}

void
dcb_review_set_option (DcbReviewPage *self, const char *action, int value)
{
  GSimpleAction *found = find_action (self, action);

  g_simple_action_set_state (found, g_action_get_parameter_type (G_ACTION (found)) == NULL
                                        ? g_variant_new_boolean (value)
                                        : g_variant_new_int32 (value));
}

static void
set_recording (DcbReviewPage *self, int recording)
{
  self->study->recording = recording;
  dcb_review_refresh (self);
}

static void
show_option (DcbReviewPage *self, int value)
{
  dcb_review_refresh (self);
}

static void
travel (DcbReviewPage *self, int forward)
{
  dcb_review_stop_analysis (self);
  (forward ? dcb_study_redo : dcb_study_undo) (self->study);
  dcb_review_conclude (self, NULL);
}

static void
toggle_mark (DcbReviewPage *self, int mark)
{
  g_autoptr (GError) error = NULL;

  dcb_study_toggle_mark (self->study, mark, &error);
  dcb_review_conclude (self, error);
}

static void
clear_drawings (DcbReviewPage *self)
{
  g_autoptr (GError) error = NULL;

  dcb_study_clear_drawings (self->study, &error);
  dcb_review_conclude (self, error);
}

static void
promote (DcbReviewPage *self)
{
  g_autoptr (GError) error = NULL;

  dcb_study_promote (self->study, &error);
  dcb_review_conclude (self, error);
  if (error == NULL)
    dcb_window_toast (GTK_WIDGET (self), _ ("This is now the main line, and the old one a variation"));
}

static void
on_delete_answer (GtkWidget *page, const char *response)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  if (!g_str_equal (response, "delete"))
    return;
  dcb_review_stop_analysis (self);
  dcb_study_delete (self->study);
  dcb_review_conclude (self, NULL);
}

static void
delete_moves (DcbReviewPage *self)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  if (dcb_node_depth (self->study->cursor) > 0 || self->study->recording)
    on_delete_answer (GTK_WIDGET (self), "delete");
  else
    dcb_ask (GTK_WIDGET (self), _ ("Delete Moves of the Game Itself?"),
             _ ("This move is on the main line. It will go, with all that follows it."), responses, on_delete_answer);
}

static void
pass (DcbReviewPage *self)
{
  dcb_review_make_move (self, dcb_move_pass ());
}

static void
play (DcbReviewPage *self, int backed)
{
  DcbMove move = dcb_review_selection (self);

  move.backed = backed;
  dcb_review_make_move (self, move);
}

static void
refill (DcbReviewPage *self, int card)
{
  dcb_review_make_move (self, dcb_move_refill (card));
}

/* Whether the game is a copy of that page's, and still at the same move. Only copies share their rules. */
static gboolean
is_in_play (DcbPage *page, const DcbGame *game)
{
  const DcbGame *played = DCB_IS_PLAY_PAGE (page) ? dcb_play_page_get_game (DCB_PLAY_PAGE (page)) : NULL;
  const DcbNode *one = played != NULL && played->rules == game->rules ? played->root : NULL;
  const DcbNode *other = game->root;

  for (; one != NULL && other != NULL && dcb_move_equal (&one->move, &other->move); other = other->next)
    one = one->next;
  return one == NULL && other == NULL;
}

/* The review makes way, so that one file is not open on two pages; notes that are not saved go along. */
static void
play_on (DcbReviewPage *self)
{
  DcbWindow *window = dcb_window_of (GTK_WIDGET (self));
  const DcbStudy *study = self->study;

  dcb_window_go_back (GTK_WIDGET (window));
  if (!self->shown && !is_in_play (dcb_window_get_page (window), study->game))
    dcb_route_play (GTK_WIDGET (window), dcb_game_copy (study->game), self->unsaved ? NULL : study->file,
                    self->unsaved ? NULL : study->etag);
}

static void
play_here (DcbReviewPage *self)
{
  dcb_route_play (GTK_WIDGET (self), dcb_game_copy_line (self->study->game, self->study->cursor), NULL, NULL);
}

static void
redeal (DcbReviewPage *self)
{
  dcb_form_redeal (GTK_WIDGET (self), self->study->game);
}

static void
on_details_changed (GtkWidget *page)
{
  dcb_review_conclude (DCB_REVIEW_PAGE (page), NULL);
}

static void
edit_details (DcbReviewPage *self)
{
  dcb_form_details (GTK_WIDGET (self), self->study, on_details_changed);
}

static void
paste (DcbReviewPage *self)
{
  dcb_route_clipboard (GTK_WIDGET (self));
}

static void
focus_on (DcbReviewPage *self, int comment)
{
  if (self->mistakes != NULL)
    dcb_review_moved (self);
  gtk_stack_set_visible_child_name (self->tabs, "moves");
  gtk_widget_grab_focus (comment ? GTK_WIDGET (self->comment) : GTK_WIDGET (self->search));
}

static void
toggle_autoplay (DcbReviewPage *self)
{
  gtk_toggle_button_set_active (self->autoplay_button, !gtk_toggle_button_get_active (self->autoplay_button));
}

static void
toggle_pencil (DcbReviewPage *self)
{
  gtk_toggle_button_set_active (self->draw_button, !gtk_toggle_button_get_active (self->draw_button));
  dcb_review_focus_board (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

/* Out of a retry, the pencil, the board or a field, and back to the list of moves. */
static void
escape (DcbReviewPage *self)
{
  gtk_toggle_button_set_active (self->draw_button, FALSE);
  dcb_review_retry_end (self);
  gtk_stack_set_visible_child_name (self->tabs, "moves");
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
  dcb_review_moved (self);
}

typedef enum
{
  PLAIN,    /* `run_with` gets `value` */
  NUMBERED, /* it gets the action's parameter */
  CHOICE,   /* the same, and that becomes the state, which starts as `value` */
  SWITCH,   /* it gets the new state */
} Kind;

typedef struct
{
  const char *name;
  const char *keys;
  void (*run) (DcbReviewPage *self);
  DcbReviewCommand run_with;
  int value;
  Kind kind;
} Action;

static const Action actions[] = {
  { "first", NULL, NULL, dcb_review_step, DCB_GO_FIRST },
  { "back-turn", NULL, NULL, dcb_review_step, DCB_GO_BACK_TURN },
  { "back", "bracketleft", NULL, dcb_review_step, DCB_GO_BACK },
  { "forward", "bracketright", NULL, dcb_review_step, DCB_GO_FORWARD },
  { "forward-turn", NULL, NULL, dcb_review_step, DCB_GO_FORWARD_TURN },
  { "last", NULL, NULL, dcb_review_step, DCB_GO_LAST },
  { "main-line", "g", NULL, dcb_review_step, DCB_GO_MAIN_LINE },
  { "alternative", "v", NULL, dcb_review_step, DCB_GO_ALTERNATIVE },
  { "marked", "m", NULL, dcb_review_step, DCB_GO_MARKED },
  { "autoplay", "a", toggle_autoplay },
  { "board", "b", dcb_review_focus_board },
  { "pencil", "d", toggle_pencil },
  { "escape", "Escape", escape },
  { "card-1", "1", NULL, dcb_review_toggle_card, 0 },
  { "card-2", "2", NULL, dcb_review_toggle_card, 1 },
  { "card-3", "3", NULL, dcb_review_toggle_card, 2 },
  { "card-4", "4", NULL, dcb_review_toggle_card, 3 },
  { "card-5", "5", NULL, dcb_review_toggle_card, 4 },
  { "card-6", "6", NULL, dcb_review_toggle_card, 5 },
  { "search", "<Control>f", NULL, focus_on, FALSE },
  { "comment", "c", NULL, focus_on, TRUE },
  { "undo", "<Control>z", NULL, travel, FALSE },
  { "redo", "<Control><Shift>z|<Control>y", NULL, travel, TRUE },
  { "promote", "<Control>m", promote },
  { "delete", "Delete", delete_moves },
  { "clear-drawings", NULL, clear_drawings },
  { "pass", "p", pass },
  { "play", "<Control>Return", NULL, play, FALSE },
  { "play-backed", "f", NULL, play, TRUE },
  { "open-hands", NULL, NULL, dcb_review_choose_eyes, DCB_EYES_ALL },
  { "play-on", NULL, play_on },
  { "play-here", NULL, play_here },
  { "redeal", NULL, redeal },
  { "details", "<Control>i", edit_details },
  { "save", "<Control>s", dcb_review_save },
  { "save-as", "<Control><Shift>s", dcb_review_save_as },
  { "copy", "<Control>c", dcb_review_copy },
  { "paste", "<Control>v", paste },
  { "analyse", "<Control>e", NULL, dcb_review_analyse },
  { "stop-analysis", NULL, dcb_review_stop_analysis },
  { "retry-reveal", NULL, dcb_review_retry_reveal },
  { "retry-next", NULL, dcb_review_retry_next },
  { "retry-end", NULL, dcb_review_moved },
  { "retry", NULL, NULL, dcb_review_retry, 0, NUMBERED },
  { "refill", NULL, NULL, refill, 0, NUMBERED },
  { "export", NULL, NULL, dcb_review_export, 0, NUMBERED },
  { "mark", NULL, NULL, toggle_mark, DCB_MARK_NONE, CHOICE },
  { "eyes", NULL, NULL, dcb_review_choose_eyes, DCB_EYES_PUBLIC, CHOICE },
  { "pace", NULL, NULL, show_option, STEADY_PACE_MS, CHOICE },
  { "numbers", "n", NULL, show_option, FALSE, SWITCH },
  { "chains", "l", NULL, show_option, FALSE, SWITCH },
  { "advice", "h", NULL, show_option, FALSE, SWITCH },
  { "public", NULL, NULL, show_option, FALSE, SWITCH },
  { "recording", NULL, NULL, set_recording, FALSE, SWITCH },
};

static void
activate (GAction *source, GVariant *parameter, gpointer page)
{
  g_autoptr (DcbReviewPage) self = g_object_ref (page);
  const Action *action = actions;
  int value;

  if (!self->shown)
    return;
  while (!g_str_equal (action->name, g_action_get_name (source)))
    action++;
  value = parameter != NULL        ? g_variant_get_int32 (parameter)
          : action->kind == SWITCH ? !dcb_review_option (self, action->name)
                                   : action->value;
  if (action->kind >= CHOICE)
    dcb_review_set_option (self, action->name, value);
  if (action->run != NULL)
    action->run (self);
  else
    action->run_with (self, value);
}

static void
add_action (DcbReviewPage *self, const Action *action)
{
  const GVariantType *parameter = action->kind == NUMBERED || action->kind == CHOICE ? G_VARIANT_TYPE_INT32 : NULL;
  GVariant *state = action->kind == CHOICE   ? g_variant_new_int32 (action->value)
                    : action->kind == SWITCH ? g_variant_new_boolean (action->value)
                                             : NULL;
  g_autoptr (GSimpleAction) made = g_simple_action_new_stateful (action->name, parameter, state);
  g_autofree char *name = g_strconcat ("review.", action->name, NULL);

  g_signal_connect_object (made, "activate", G_CALLBACK (activate), self, 0);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (made));
  if (action->keys != NULL)
    dcb_page_add_shortcut (DCB_PAGE (self), action->keys, name);
}

void
dcb_review_add_actions (DcbReviewPage *self)
{
  self->actions = g_simple_action_group_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    add_action (self, &actions[i]);
  dcb_review_set_option (self, "public", !self->study->hands_open);
  for (int i = 0; dcb_export_formats[i].extension != NULL; i++)
    {
      /* Translators: a menu item; %s is a kind of file, such as “Web Page” */
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (dcb_export_formats[i].label));
      g_autofree char *action = g_strdup_printf ("review.export(%d)", i);

      g_menu_append (self->format_menu, label, action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (self->actions));
}
