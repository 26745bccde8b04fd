#include "dcb-puzzle-form.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-book-choice.h"
#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-posing.h"
#include "dcb-recent.h"
#include "dcb-task.h"
#include "dcb-window.h"
#include "dcb-words.h"

typedef struct
{
  DcbPage *page;
  DcbForm *form;
  DcbGame *game; /* a copy, since other windows may change the study's */
  const DcbNode *node;
  GtkEditable *title, *task;
  GtkDropDown *answer, *length, *place;
  GtkSwitch *lenient;
  GCancellable *checking;
  gboolean is_checked, has_been_checked;
  GError *fault;
  DcbGame *made; /* while its file is being chosen */
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  g_object_unref (fields->page);
  dcb_game_free (fields->game);
  g_object_unref (fields->checking);
  g_clear_error (&fields->fault);
  g_clear_pointer (&fields->made, dcb_game_free);
  g_free (fields);
}

static const DcbNode *
chosen_answer (const Fields *fields)
{
  guint choice = gtk_drop_down_get_selected (fields->answer);
  const DcbNode *answer = choice > 0 ? fields->node->next : NULL;

  for (; choice > 1; choice--)
    answer = answer->sibling;
  return answer;
}

static DcbGame *
make_puzzle (const Fields *fields, GError **error)
{
  const DcbNode *answer = chosen_answer (fields);
  DcbPuzzleTerms terms = { answer == NULL || gtk_switch_get_active (fields->lenient) ? DCB_CHECKED_BY_SOLVER
                                                                                     : DCB_CHECKED_BY_LINE,
                           .turns = (int) gtk_drop_down_get_selected (fields->length) };
  g_autoptr (DcbGame) puzzle =
      dcb_puzzle_pose (fields->game, fields->node, answer, terms, gtk_editable_get_text (fields->task), error);

  return puzzle != NULL && dcb_game_set_detail (puzzle, DCB_DETAIL_TITLE, gtk_editable_get_text (fields->title), error)
             ? g_steal_pointer (&puzzle)
             : NULL;
}

typedef struct
{
  Fields *fields;
  DcbGame *puzzle;
  const int *stop;
  DcbAnswerSheet *sheet;
} Check;

static gboolean
check (gpointer data, GCancellable *cancellable, GError **error)
{
  Check *asked = data;

  asked->sheet = dcb_answer_sheet_new (asked->puzzle, asked->stop, error);
  return asked->sheet != NULL;
}

static void
check_free (gpointer data)
{
  Check *asked = data;

  dcb_game_free (asked->puzzle);
  g_clear_pointer (&asked->sheet, dcb_answer_sheet_free);
  g_free (asked);
}

static char *
describe_sheet (const DcbAnswerSheet *sheet)
{
  g_autofree char *length =
      g_strdup_printf (ngettext ("It takes %d turn.", "It takes %d turns.", sheet->turns), sheet->turns);

  return g_strdup_printf ("%s. %s %s", sheet->goal, sheet->method, length);
}

static void
on_checked (GObject *form, gpointer data, const GError *error)
{
  const Check *asked = data;
  Fields *fields = asked->fields;
  const char *advice = fields->node->next != NULL
                           ? _ ("Choose one of the lines as its answer.")
                           : _ ("Enter the answer on the board first, and come back to this position.");
  g_autofree char *words =
      error != NULL ? g_strjoin (" ", error->message, advice, NULL) : describe_sheet (asked->sheet);
  gboolean is_first = !fields->has_been_checked;

  fields->is_checked = fields->has_been_checked = TRUE;
  fields->fault = error != NULL ? g_error_copy (error) : NULL;
  dcb_form_set_intro (fields->form, words);
  if (error != NULL && is_first && fields->node->next != NULL)
    gtk_drop_down_set_selected (fields->answer, 1);
}

static void
recheck (Fields *fields)
{
  GCancellable *cancellable = dcb_task_renew (&fields->checking);
  DcbGame *puzzle;

  g_clear_error (&fields->fault);
  puzzle = make_puzzle (fields, &fields->fault);
  fields->is_checked = puzzle == NULL;
  gtk_widget_set_sensitive (GTK_WIDGET (fields->lenient), chosen_answer (fields) != NULL);
  dcb_form_set_intro (fields->form, puzzle != NULL ? _ ("Working out the answer…") : fields->fault->message);
  if (puzzle != NULL)
    dcb_task_run (G_OBJECT (fields->form), cancellable, check, on_checked,
                  g_memdup2 (&(Check){ fields, puzzle, dcb_task_stop_flag (cancellable) }, sizeof (Check)), check_free);
}

/* A line that its author entered is meant to its end, but what happened next in a game is not. */
static void
on_answer_chosen (Fields *fields)
{
  const DcbNode *answer = chosen_answer (fields);
  gboolean is_history = answer != NULL && (answer->author == DCB_BY_COMPUTER ||
                                           (dcb_node_depth (answer) == 0 && !dcb_game_is_composed (fields->game)));

  g_signal_handlers_block_by_func (fields->length, recheck, fields);
  gtk_drop_down_set_selected (fields->length, is_history);
  g_signal_handlers_unblock_by_func (fields->length, recheck, fields);
  recheck (fields);
}

static void
stop_checking (Fields *fields)
{
  g_cancellable_cancel (fields->checking);
}

typedef struct
{
  DcbGame *puzzle;
  GFile *file;
} Saving;

static gboolean
save (gpointer data, GCancellable *cancellable, GError **error)
{
  return dcb_game_save (((Saving *) data)->puzzle, ((Saving *) data)->file, NULL, error);
}

static void
saving_free (gpointer data)
{
  dcb_game_free (((Saving *) data)->puzzle);
  g_object_unref (((Saving *) data)->file);
  g_free (data);
}

static void
on_saved (GObject *page, gpointer data, const GError *error)
{
  GFile *file = ((Saving *) data)->file;
  g_autofree char *uri = g_file_get_uri (file);
  AdwToast *toast;

  if (dcb_window_outlasted (GTK_WIDGET (page), error))
    return;
  if (error != NULL)
    {
      dcb_tell (GTK_WIDGET (page), _ ("Could Not Save the Puzzle"), error->message);
      return;
    }
  dcb_recent_add (file);
  toast = dcb_window_toast (GTK_WIDGET (page), _ ("Puzzle saved"));
  adw_toast_set_button_label (toast, _ ("_Solve It"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "go.file");
}

static void
on_file_chosen (GtkWidget *form, GFile *file)
{
  Fields *fields = dcb_form_get_data (DCB_FORM (form));
  Saving saving = { g_steal_pointer (&fields->made), g_object_ref (file) };

  dcb_task_run (G_OBJECT (fields->page), NULL, save, on_saved, g_memdup2 (&saving, sizeof saving), saving_free);
  gtk_window_destroy (GTK_WINDOW (form));
}

static gboolean
accept_puzzle (gpointer data, GError **error)
{
  Fields *fields = data;
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);
  g_autofree char *name = NULL;
  DcbGame *puzzle;

  if (fields->fault != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("It needs an answer before it can be a puzzle."));
  if (!fields->is_checked && chosen_answer (fields) == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("The solver has not finished yet."));
  puzzle = make_puzzle (fields, error);
  if (puzzle == NULL)
    return FALSE;
  if (!dcb_book_choice_is_other (fields->place))
    {
      g_ptr_array_add (games, puzzle);
      dcb_book_choice_send (fields->place, fields->page, games);
      return TRUE;
    }
  name = dcb_game_display_title (puzzle);
  g_clear_pointer (&fields->made, dcb_game_free);
  fields->made = puzzle;
  /* The form stays, so that cancelling the chooser loses nothing. */
  dcb_choose_file_to_save (GTK_WIDGET (fields->form), _ ("Save Puzzle"), name, "dcbg", on_file_chosen);
  return FALSE;
}

/* What was played in a game is seldom meant as the answer, but a line that has been tried, or praised, mostly is. */
static gboolean
looks_like_answer (const DcbGame *game, const DcbNode *node)
{
  DcbMark mark = dcb_node_notes (node)->mark;

  if (mark != DCB_MARK_NONE)
    return mark == DCB_MARK_GOOD || mark == DCB_MARK_BRILLIANT;
  return dcb_node_depth (node) > 0 || dcb_game_is_composed (game);
}

static void
add_answers (Fields *fields)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("The solver’s best play"), NULL });
  guint count = 0, likeliest = 0;

  for (const DcbNode *node = fields->node->next; node != NULL; node = node->sibling)
    {
      g_autofree char *caption = dcb_node_caption (fields->game, node);

      gtk_string_list_take (names, g_strdup_printf (_ ("The line from %s"), caption));
      count++;
      if (likeliest == 0 && looks_like_answer (fields->game, node))
        likeliest = count;
    }
  fields->answer = GTK_DROP_DOWN (dcb_form_add (fields->form, _ ("Answer"), GTK_WIDGET (dcb_form_new_choice (names))));
  gtk_drop_down_set_selected (fields->answer, likeliest);
  fields->lenient = GTK_SWITCH (dcb_form_add (fields->form, _ ("Accept What the Solver Finds as Good"),
                                              g_object_new (GTK_TYPE_SWITCH, "active", TRUE, NULL)));
}

gboolean
dcb_form_puzzle (DcbPage *page, DcbStudy *study, GError **error)
{
  const char *lengths[] = { _ ("To the end"), _ ("One turn"), _ ("Two turns"), _ ("Three turns"), NULL };
  DcbGame *game = dcb_study_copy (study, error);
  g_autofree char *source = dcb_game_display_title (study->game);
  g_autofree char *title = g_strdup_printf (_ ("%s, move %d"), source, study->cursor->number + 1);
  Fields *fields;

  if (game == NULL)
    return FALSE;
  fields = g_memdup2 (&(Fields){ g_object_ref (page), NULL, game,
                                 dcb_game_node_at (game, dcb_game_node_index (study->game, study->cursor)) },
                      sizeof (Fields));
  fields->form = dcb_form_new (_ ("Make This a Puzzle"), "", _ ("_Make"), accept_puzzle, fields, fields_free);
  fields->title = dcb_form_add_text (fields->form, _ ("Title"), study->cursor->number > 0 ? title : source);
  fields->task = dcb_form_add_text (fields->form, _ ("Task"), "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (fields->task), _ ("Your words, if any"));
  add_answers (fields);
  fields->length = GTK_DROP_DOWN (
      dcb_form_add (fields->form, _ ("Length"), GTK_WIDGET (dcb_form_new_choice (gtk_string_list_new (lengths)))));
  fields->place = dcb_book_choice_add (fields->form, page, _ ("Keep It In"), _ ("A File of Its Own…"));
  g_signal_connect_swapped (fields->answer, "notify::selected", G_CALLBACK (on_answer_chosen), fields);
  g_signal_connect_swapped (fields->length, "notify::selected", G_CALLBACK (recheck), fields);
  g_signal_connect_swapped (fields->lenient, "notify::active", G_CALLBACK (recheck), fields);
  g_signal_connect_swapped (fields->form, "unmap", G_CALLBACK (stop_checking), fields);
  on_answer_chosen (fields);
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (fields->form));
  return TRUE;
}
