#include "dcb-routes.h"

#include <glib/gi18n.h>

#include "dcb-book-page.h"
#include "dcb-collection-page.h"
#include "dcb-compat.h"
#include "dcb-editor-page.h"
#include "dcb-exercise-page.h"
#include "dcb-game-forms.h"
#include "dcb-game-position.h"
#include "dcb-go.h"
#include "dcb-learn-page.h"
#include "dcb-library-page.h"
#include "dcb-loader.h"
#include "dcb-new-game-page.h"
#include "dcb-play-page.h"
#include "dcb-position-page.h"
#include "dcb-recent.h"
#include "dcb-review-page.h"
#include "dcb-seating-form.h"
#include "dcb-start-page.h"

static gboolean
top_shows (DcbWindow *window, GType screen, DcbOpenGame *open)
{
  DcbPage *top = dcb_window_get_page (window);

  return G_OBJECT_TYPE (top) == screen && dcb_page_get_open_file (top) == DCB_OPEN_FILE (open);
}

static void
show_review (DcbWindow *window, DcbOpenGame *open)
{
  if (!top_shows (window, DCB_TYPE_REVIEW_PAGE, open))
    dcb_window_push (GTK_WIDGET (window), dcb_review_page_new (dcb_study_new (open)));
}

/* A review of the game makes way, and uncovers its table if that is where it came from. */
static void
show_play (DcbWindow *window, DcbOpenGame *open)
{
  if (!dcb_open_game_can_play (open))
    {
      show_review (window, open);
      return;
    }
  if (top_shows (window, DCB_TYPE_REVIEW_PAGE, open))
    dcb_window_pop (window);
  if (!top_shows (window, DCB_TYPE_PLAY_PAGE, open))
    dcb_window_push (GTK_WIDGET (window), dcb_play_page_new (open));
}

/* The table of a finished game makes way, so that an evening's games do not pile up behind Back. */
static void
show_new_game (DcbWindow *window, const DcbVariant *variant)
{
  DcbPage *top = dcb_window_get_page (window);
  gboolean is_done = DCB_IS_PLAY_PAGE (top) && dcb_open_game_is_over (DCB_OPEN_GAME (dcb_page_get_open_file (top)));

  (DCB_IS_NEW_GAME_PAGE (top) || is_done ? dcb_window_replace : dcb_window_push) (GTK_WIDGET (window),
                                                                                  dcb_new_game_page_new (variant));
}

/* Anyone may type a few moves into a text file, and is not asked about those. */
static gboolean
has_problem_suffix (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ".dbl");
}

static void
on_problem_answer (GtkWidget *review, const char *response)
{
  if (g_str_equal (response, "position"))
    dcb_go_with_open_file (review, "go.edit-position", dcb_page_get_open_file (DCB_PAGE (review)));
}

static void
offer_as_position (DcbPage *review)
{
  const DcbResponse responses[] = { { "game", _ ("_Review as a Game") },
                                    { "position", _ ("_Take as Position"), ADW_RESPONSE_SUGGESTED },
                                    { NULL } };

  dcb_ask (
      GTK_WIDGET (review), _ ("Is This a Problem?"),
      _ ("The file is a list of lines that stops before the end. If they only set up a problem, take them as a position, so that they are not judged as moves."),
      responses, on_problem_answer);
}

static void
show_loaded (GtkWidget *from, DcbDocument *document, GFile *file, const char *etag)
{
  gboolean own = file != NULL && document->native;

  if (file != NULL && (document->book != NULL || document->games->len == 1))
    dcb_recent_add (file);
  if (document->book != NULL)
    dcb_go_with_book (from, "go.study", dcb_document_steal_book (document), own ? file : NULL, own ? etag : NULL);
  else if (document->games->len == 0)
    show_new_game (dcb_window_of (from), document->variant);
  else if (document->games->len > 1)
    dcb_window_push (from, dcb_collection_page_new (document->games));
  else
    {
      DcbGame *game = g_ptr_array_steal_index (document->games, 0);
      const char *action = own ? "go.play" : "go.review";
      gboolean is_problem = file != NULL && has_problem_suffix (file) && dcb_game_looks_like_problem (game);
      DcbWindow *window = dcb_window_of (from);

      dcb_go_with_game (from, dcb_game_is_puzzle (game) ? "go.solve" : action, game, own ? file : NULL,
                        own ? etag : NULL);
      if (is_problem)
        offer_as_position (dcb_window_get_page (window));
    }
}

static void
go_to_file (DcbWindow *window, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  dcb_load_document (GTK_WIDGET (window), file, show_loaded);
}

static void
go_to_draft (DcbWindow *window, GVariant *parameter)
{
  g_autoptr (DcbDraft) draft = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbOpenGame) open = NULL;
  g_autoptr (DcbOpenBook) book = NULL;
  DcbDesign *design = NULL;
  DcbSketch *sketch = NULL;
  const char *id;
  int kind;

  g_variant_get (parameter, "(i^&ay)", &kind, &id);
  draft = dcb_draft_named (kind, id);
  if (kind == DCB_DRAFT_BOOK)
    book = dcb_open_book_resume (draft, &error);
  else if (kind == DCB_DRAFT_POSITION)
    sketch = dcb_sketch_resume (draft, &error);
  else if (kind == DCB_DRAFT_VARIANT)
    design = dcb_design_resume (draft, &error);
  else
    open = dcb_open_game_resume (draft, &error);
  if (design != NULL)
    dcb_window_push (GTK_WIDGET (window), dcb_editor_page_new (design));
  else if (sketch != NULL)
    dcb_window_push (GTK_WIDGET (window), dcb_position_page_new (sketch));
  else if (book != NULL)
    dcb_go_with_open_file (GTK_WIDGET (window), "go.study", DCB_OPEN_FILE (book));
  else if (open != NULL)
    dcb_go_with_open_game (GTK_WIDGET (window), kind == DCB_DRAFT_GAME ? "go.play" : "go.review", open);
  else
    dcb_tell (GTK_WIDGET (window), _ ("Could Not Continue"), error->message);
}

static DcbOpenGame *
open_game_of (GVariant *id)
{
  return DCB_OPEN_GAME (dcb_open_file_find_id (g_variant_get_bytestring (id)));
}

static void
go_to_play (DcbWindow *window, GVariant *id)
{
  show_play (window, open_game_of (id));
}

static void
go_to_play_instead (DcbWindow *window, GVariant *id)
{
  dcb_window_replace (GTK_WIDGET (window), dcb_play_page_new (open_game_of (id)));
}

static void
go_to_review (DcbWindow *window, GVariant *id)
{
  show_review (window, open_game_of (id));
}

static void
go_to_review_instead (DcbWindow *window, GVariant *id)
{
  dcb_window_replace (GTK_WIDGET (window), dcb_review_page_new (dcb_study_new (open_game_of (id))));
}

static void
go_to_study (DcbWindow *window, GVariant *id)
{
  DcbOpenFile *open = dcb_open_file_find_id (g_variant_get_bytestring (id));

  if (dcb_page_get_open_file (dcb_window_get_page (window)) != open)
    dcb_window_push (GTK_WIDGET (window), dcb_book_page_new (DCB_OPEN_BOOK (open)));
}

static void
go_to_new_study (DcbWindow *window, GVariant *none)
{
  dcb_go_with_book (GTK_WIDGET (window), "go.study", dcb_book_new (NULL), NULL, NULL);
}

static void
go_to_solve (DcbWindow *window, GVariant *id)
{
  DcbOpenFile *open = dcb_open_file_find_id (g_variant_get_bytestring (id));
  DcbOpenGame *puzzle =
      DCB_IS_OPEN_BOOK (open) ? dcb_open_book_find_puzzle (DCB_OPEN_BOOK (open), 0) : DCB_OPEN_GAME (open);

  if (puzzle == NULL)
    go_to_study (window, id);
  else if (!top_shows (window, DCB_TYPE_EXERCISE_PAGE, puzzle))
    dcb_window_push (GTK_WIDGET (window), dcb_exercise_page_new_own (puzzle));
}

static void
go_to_solve_instead (DcbWindow *window, GVariant *id)
{
  dcb_window_replace (GTK_WIDGET (window), dcb_exercise_page_new_own (open_game_of (id)));
}

static void
go_to_analysis (DcbWindow *window, GVariant *id)
{
  DcbStudy *study = dcb_study_new (open_game_of (id));
  DcbPage *page;

  page = dcb_review_page_new (study);
  dcb_window_push (GTK_WIDGET (window), page);
  gtk_widget_activate_action (GTK_WIDGET (page), "review.advice", NULL);
}

static void
go_to_play_from (DcbWindow *window, GVariant *id)
{
  dcb_ask_who_plays_on (GTK_WIDGET (dcb_window_get_page (window)), dcb_open_game_get_game (open_game_of (id)));
}

static void
go_to_position (DcbWindow *window, GVariant *id)
{
  const DcbGame *from = id != NULL ? dcb_open_game_get_game (open_game_of (id)) : NULL;

  dcb_window_push (GTK_WIDGET (window), dcb_position_page_new (dcb_sketch_new (from)));
}

static void
go_to_position_for (DcbWindow *window, GVariant *none)
{
  DcbPage *asker = dcb_window_get_page (window), *page = dcb_position_page_new (dcb_sketch_new (NULL));

  dcb_position_page_ask (DCB_POSITION_PAGE (page), asker, dcb_go_get_position_taker (GTK_WIDGET (asker)));
  dcb_window_push (GTK_WIDGET (window), page);
}

static DcbVariant *
variant_of (GVariant *file)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (file);

  return dcb_variant_read_draft (bytes, "variant", NULL);
}

static void
go_to_new_game (DcbWindow *window, GVariant *file)
{
  g_autoptr (DcbVariant) variant = file != NULL ? variant_of (file) : NULL;

  show_new_game (window, variant);
}

static void
go_to_play_variant (DcbWindow *window, GVariant *file)
{
  g_autoptr (DcbVariant) variant = variant_of (file);
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  dcb_ask_who_plays (GTK_WIDGET (dcb_window_get_page (window)), rules);
}

static void
go_to_two_players (DcbWindow *window, GVariant *none)
{
  dcb_play_at_once (GTK_WIDGET (window), FALSE);
}

static void
go_to_play_computer (DcbWindow *window, GVariant *none)
{
  dcb_play_at_once (GTK_WIDGET (window), TRUE);
}

static void
go_to_open (DcbWindow *window, GVariant *none)
{
  dcb_choose_file_to_open (GTK_WIDGET (window), _ ("Open"), _ ("Games and Variants"), "dcbg dcbs dcbv txt dbl",
                           dcb_go_to_file);
}

static void
go_to_pasted (DcbWindow *window, GVariant *none)
{
  dcb_load_clipboard (GTK_WIDGET (dcb_window_get_page (window)), show_loaded);
}

static void
go_to_collection (DcbWindow *window, GVariant *none)
{
  dcb_window_push (GTK_WIDGET (window), dcb_collection_page_new (NULL));
}

static void
go_to_library (DcbWindow *window, GVariant *none)
{
  dcb_window_push (GTK_WIDGET (window), g_object_new (DCB_TYPE_LIBRARY_PAGE, NULL));
}

static void
go_to_learn (DcbWindow *window, GVariant *none)
{
  dcb_window_push (GTK_WIDGET (window), g_object_new (DCB_TYPE_LEARN_PAGE, NULL));
}

static void
go_to_record (DcbWindow *window, GVariant *none)
{
  dcb_form_record (GTK_WIDGET (dcb_window_get_page (window)));
}

static const struct
{
  const char *name, *parameter;
  void (*go) (DcbWindow *window, GVariant *parameter);
  const char *keys;
} routes[] = {
  { "file", "s", go_to_file },
  { "draft", "(iay)", go_to_draft },
  { "play", "ay", go_to_play },
  { "play-instead", "ay", go_to_play_instead },
  { "review", "ay", go_to_review },
  { "review-instead", "ay", go_to_review_instead },
  { "study", "ay", go_to_study },
  { "new-study", NULL, go_to_new_study },
  { "solve", "ay", go_to_solve },
  { "solve-instead", "ay", go_to_solve_instead },
  { "analyse", "ay", go_to_analysis },
  { "play-from", "ay", go_to_play_from },
  { "position", NULL, go_to_position },
  { "edit-position", "ay", go_to_position },
  { "position-for", NULL, go_to_position_for },
  { "set-up", "ay", go_to_new_game },
  { "play-variant", "ay", go_to_play_variant },
  { "new-game", NULL, go_to_new_game, "<Control>n" },
  { "two-players", NULL, go_to_two_players },
  { "play-computer", NULL, go_to_play_computer },
  { "open", NULL, go_to_open, "<Control>o" },
  { "paste", NULL, go_to_pasted },
  { "collection", NULL, go_to_collection },
  { "library", NULL, go_to_library },
  { "learn", NULL, go_to_learn },
  { "record", NULL, go_to_record },
};

/* In a group of their own: those of the window itself would be exported on D-Bus, and so become a promise. */
void
dcb_routes_install (DcbWindow *window)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (routes[i].name, (const GVariantType *) routes[i].parameter);
      g_autofree char *name = g_strconcat ("go.", routes[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (routes[i].go), window, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
      if (routes[i].keys != NULL)
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (keys),
            gtk_shortcut_new (gtk_shortcut_trigger_parse_string (routes[i].keys), gtk_named_action_new (name)));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (window), "go", G_ACTION_GROUP (group));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  dcb_window_push (GTK_WIDGET (window), g_object_new (DCB_TYPE_START_PAGE, NULL));
}
