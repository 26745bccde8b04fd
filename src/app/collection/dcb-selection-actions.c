#include "dcb-selection-actions.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-book-choice.h"
#include "dcb-compat.h"
#include "dcb-compile.h"
#include "dcb-csv.h"
#include "dcb-game-access.h"
#include "dcb-sharing.h"
#include "dcb-tag-form.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define TABLE "dcb-table-to-save"

static DcbPage *
page_of (DcbGameList *list)
{
  return DCB_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (list), DCB_TYPE_PAGE));
}

static GPtrArray *
chosen_files (DcbGameList *list)
{
  g_autoptr (GPtrArray) chosen = dcb_game_list_dup_chosen (list);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < chosen->len; i++)
    g_ptr_array_add (files, g_object_ref (((DcbCollected *) chosen->pdata[i])->file));
  return files;
}

static void
tag (DcbGameList *list)
{
  g_autoptr (GPtrArray) chosen = dcb_game_list_dup_chosen (list);

  dcb_ask_for_tags (page_of (list), chosen, dcb_game_list_get_entries (list));
}

static void
analyse (DcbGameList *list)
{
  g_autoptr (GPtrArray) chosen = dcb_game_list_dup_chosen (list), files = chosen_files (list);
  gboolean some_done = FALSE;

  for (guint i = 0; i < chosen->len; i++)
    some_done |= dcb_scorecard_is_analysed (dcb_collected_scorecard (chosen->pdata[i]));
  dcb_ask_to_analyse (page_of (list), files, some_done);
}

typedef struct
{
  GPtrArray *files;
  gboolean for_study;
  DcbBook *book;
} Gathering;

static void
gathering_free (gpointer data)
{
  Gathering *gathering = data;

  g_ptr_array_unref (gathering->files);
  g_clear_pointer (&gathering->book, dcb_book_free);
  g_free (gathering);
}

static gboolean
gather (gpointer data, GCancellable *cancellable, GError **error)
{
  Gathering *gathering = data;

  gathering->book = dcb_compile_games (gathering->files, _ ("My Games"), cancellable, error);
  return gathering->book != NULL;
}

static void
on_gathered (GObject *page, gpointer data, const GError *error)
{
  Gathering *gathering = data;

  if (!dcb_page_is_shown (DCB_PAGE (page)))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (page), _ ("These Games Cannot Go into One File"), error->message);
  else if (gathering->for_study)
    dcb_ask_for_study (DCB_PAGE (page), gathering->book->chapters);
  else
    dcb_share_book (GTK_WIDGET (page), g_steal_pointer (&gathering->book), FALSE);
}

static void
compile (DcbGameList *list, gboolean for_study)
{
  dcb_task_run (G_OBJECT (page_of (list)), NULL, gather, on_gathered,
                g_memdup2 (&(Gathering){ chosen_files (list), for_study }, sizeof (Gathering)), gathering_free);
}

static gboolean
write_table (gpointer file, GCancellable *cancellable, GError **error)
{
  return dcb_file_write (file, g_object_get_data (file, TABLE), NULL, error);
}

static void
on_table_written (GObject *page, gpointer file, const GError *error)
{
  if (dcb_window_outlasted (GTK_WIDGET (page), error))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (page), _ ("Could Not Export"), error->message);
  else
    dcb_window_toast (GTK_WIDGET (page), _ ("The spreadsheet has been saved"));
}

static void
save_table (GtkWidget *list, GFile *file)
{
  g_autoptr (GPtrArray) chosen = dcb_game_list_dup_chosen (DCB_GAME_LIST (list));
  g_autofree char *table = dcb_games_to_csv (chosen);

  g_object_set_data_full (G_OBJECT (file), TABLE, dcb_csv_for_spreadsheets (table, strlen (table)),
                          (GDestroyNotify) g_bytes_unref);
  dcb_task_run (G_OBJECT (list), NULL, write_table, on_table_written, g_object_ref (file), g_object_unref);
}

static void
tabulate (DcbGameList *list)
{
  dcb_choose_file_to_save (GTK_WIDGET (list), _ ("Export"), _ ("My Games"), "csv", save_table);
}

static const DcbAction actions[] = {
  { "games.select", NULL, G_CALLBACK (dcb_game_list_set_selecting), FALSE, DCB_ACTION_SWITCH },
  { "games.select-all", "<Control>a", G_CALLBACK (dcb_game_list_toggle_all) },
  { "games.tag", "<Control>t", G_CALLBACK (tag) },
  { "games.analyse", "<Control>e", G_CALLBACK (analyse) },
  { "games.export", "<Control><Shift>e", G_CALLBACK (compile), FALSE },
  { "games.add-to-study", NULL, G_CALLBACK (compile), TRUE },
  { "games.tabulate", NULL, G_CALLBACK (tabulate) },
  { NULL },
};

void
dcb_selection_actions_add (DcbPage *page, DcbGameList *list)
{
  dcb_page_add_actions (page, G_OBJECT (list), actions);
  dcb_selection_actions_refresh (page, list);
}

void
dcb_selection_actions_refresh (DcbPage *page, DcbGameList *list)
{
  static const char *const need_games[] = { "games.tag", "games.analyse", "games.export", "games.add-to-study",
                                            "games.tabulate" };
  g_autoptr (GPtrArray) chosen = dcb_game_list_dup_chosen (list);
  gboolean selecting = dcb_game_list_is_selecting (list), has_rows = dcb_game_list_get_listed (list)->len > 0;

  if (has_rows && !selecting && dcb_page_get_waiting_study (page) != NULL)
    {
      dcb_game_list_set_selecting (list, TRUE);
      return;
    }
  dcb_page_set_option (page, "games.select", selecting);
  dcb_page_enable (page, "games.select", selecting || has_rows);
  dcb_page_enable (page, "games.select-all", has_rows);
  for (gsize i = 0; i < G_N_ELEMENTS (need_games); i++)
    dcb_page_enable (page, need_games[i], chosen->len > 0);
}
