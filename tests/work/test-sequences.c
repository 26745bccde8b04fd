/* Random sequences of play, undo, review, save, close and reopen in two windows, against a simple model: no hidden card
 * shows without its owner's act or everyone's agreement, a save reopens as it was seen, and a game is filed once. */
#include "dcb-collection.h"
#include "dcb-deal.h"
#include "dcb-moves.h"
#include "dcb-study.h"
#include "dcb-terms.h"
#include "dcb-test-work.h"

enum
{
#ifdef DCB_SANITIZED
  SEQUENCES = 300,
#else
  SEQUENCES = 2000,
#endif
  STEPS = 45,
  WINDOWS = 2
};

/* A review may cover a table, as in the program. */
typedef struct
{
  DcbSession *table;
  DcbStudy *review;
} Window;

/* What a player can see of the game. */
typedef struct
{
  char moves[600];
  char comment[16];
  gboolean preview;
  guint choosing_refills;
} Seen;

typedef struct
{
  DcbRandom random;
  Window windows[WINDOWS];
  DcbOpenGame *open; /* borrowed; NULL while no window has it */
  GFile *file;
  char *id;

  Seen seen, saved;
  gint64 saved_time_left[DCB_MAX_PLAYERS];
  gboolean has_file, finished, agreed;
  const Window *lifted; /* where the owner has opened a hand */
} World;

/* How often the run has met what it is there for. */
static struct
{
  int hands, refusals, agreements, finishes, unfinishes, saves, reopenings, second_windows;
} met;

static int
roll (World *world, int sides)
{
  return dcb_random_below (&world->random, sides);
}

static Seen
look_at (const DcbGame *game, const DcbNode *in_play)
{
  const char *comment = dcb_node_notes (game->root)->comment[DCB_BY_PERSON];
  Seen seen = { .preview = game->options.preview, .choosing_refills = game->options.choosing_refills };

  g_strlcpy (seen.comment, comment != NULL ? comment : "", sizeof seen.comment);
  for (int number = 1; number <= in_play->number; number++)
    {
      const DcbMove *move = &dcb_node_seek (in_play, number)->move;
      gsize length = strlen (seen.moves);

      g_snprintf (seen.moves + length, sizeof seen.moves - length, "%d.%d.%d.%d ", move->kind, move->line,
                  move->cards[0], move->backed);
    }
  return seen;
}

static void
assert_seen (const Seen *seen, const Seen *expected)
{
  g_assert_cmpstr (seen->moves, ==, expected->moves);
  g_assert_cmpstr (seen->comment, ==, expected->comment);
  g_assert_cmpint (seen->preview, ==, expected->preview);
  g_assert_cmpint (seen->choosing_refills, ==, expected->choosing_refills);
}

static gboolean
is_on_show (const Window *window)
{
  return window->table != NULL && window->review == NULL;
}

static gboolean
shows_a_hand (const DcbView *view)
{
  for (int seat = 0; seat < view->known.rules->settings.players; seat++)
    if (view->known.seats[seat].hand[DCB_CARD_UNKNOWN] != view->known.seats[seat].n_hand)
      return TRUE;
  return FALSE;
}

static gboolean
has_hidden_cards (World *world)
{
  const DcbGame *game = dcb_open_game_get_game (world->open);
  DcbPosition position;
  int hidden;

  dcb_game_position (game, dcb_open_game_in_play (world->open), &position);
  hidden = position.n_stock;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    hidden += position.seats[seat].n_hand;
  return !world->finished && hidden > 0;
}

static void
check_table (World *world, const Window *window)
{
  Seen seen = look_at (dcb_session_game (window->table), dcb_session_cursor (window->table));
  DcbHand hand;
  DcbView view;

  assert_seen (&seen, &world->seen);
  dcb_session_view (window->table, &view);
  dcb_session_hand (window->table, window, &hand);
  g_assert_false (view.known.step != DCB_STEP_OVER && shows_a_hand (&view));
  g_assert_cmpint (hand.open, ==, world->lifted == window);
  g_assert_true (hand.open || (hand.n_cards == 0 && hand.n_queue == 0 && !hand.can_back));
  met.hands += hand.open;
}

/* Tries every way to a hidden card. */
static void
check_review (World *world, DcbStudy *study)
{
  gboolean allowed = world->agreed || !has_hidden_cards (world);
  g_autoptr (DcbGame) copy = dcb_study_copy (study, NULL);
  g_autoptr (DcbGame) branch = dcb_study_branch (study, study->cursor, NULL);
  g_autoptr (DcbGame) shared = NULL;
  const DcbNode *node;
  gboolean public = FALSE;
  DcbView view;

  g_assert_cmpint (dcb_study_set_eyes (study, roll (world, 2) ? DCB_EYES_ALL : 1, NULL), ==, allowed);
  dcb_study_view (study, &view);
  shared = dcb_study_copy_to_share (study, roll (world, 2), &node, &public);
  g_assert_nonnull (shared);
  g_assert_true (allowed ? copy != NULL && branch != NULL
                         : copy == NULL && branch == NULL && public && !shows_a_hand (&view));
  met.refusals += !allowed;
}

static int
count_files (GFile *folder)
{
  g_autoptr (GDir) entries = g_dir_open (g_file_peek_path (folder), 0, NULL);
  int count = 0;

  while (entries != NULL && g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

static void
check (World *world)
{
  g_autoptr (GFile) collection = dcb_collection_folder ();

  g_assert_cmpint (count_files (collection), ==, world->finished);
  for (Window *window = world->windows; window < world->windows + WINDOWS; window++)
    {
      if (window->table != NULL)
        check_table (world, window);
      if (window->review != NULL)
        check_review (world, window->review);
    }
  if (world->open != NULL)
    {
      Seen seen = look_at (dcb_open_game_get_game (world->open), dcb_open_game_in_play (world->open));

      assert_seen (&seen, &world->seen);
    }
}

/* The table has moved on, and the model takes its word for how: no review may change that. */
static void
note_play (World *world, DcbSession *table)
{
  Seen seen = look_at (dcb_session_game (table), dcb_session_cursor (table));
  gboolean finished = dcb_session_stage (table) == DCB_STAGE_OVER;

  met.finishes += finished && !world->finished;
  met.unfinishes += !finished && world->finished;
  memcpy (world->seen.moves, seen.moves, sizeof seen.moves);
  world->finished = finished;
  world->agreed = FALSE;
  world->lifted = NULL;
}

static void
use_hand (World *world, DcbSession *table, const DcbHand *hand)
{
  if (hand->errand == DCB_ERRAND_LOOK)
    {
      dcb_session_choose_refills (table, !hand->chooses_refills);
      world->seen.choosing_refills ^= 1U << hand->seat;
      dcb_session_close_hand (table);
    }
  else if (hand->errand == DCB_ERRAND_PICK)
    {
      dcb_session_suggest_pick (table);
      g_assert_true (dcb_session_confirm_pick (table));
    }
  else
    g_assert_true (hand->errand == DCB_ERRAND_BACK ? dcb_session_play (table, hand->can_back, NULL)
                                                   : dcb_session_refill (table, hand->cards[0], NULL));
  note_play (world, table);
}

static void
play (World *world, const Window *window)
{
  DcbSession *table = window->table;
  DcbHand hand;
  DcbView view;

  dcb_session_hand (table, window, &hand);
  dcb_session_view (table, &view);
  if (hand.open)
    use_hand (world, table, &hand);
  else if (hand.errand != DCB_ERRAND_NONE)
    {
      dcb_session_open_hand (table, window);
      world->lifted = window;
    }
  else if (view.known.step == DCB_STEP_CARDS && roll (world, 4) == 0)
    {
      DcbMove first = dcb_move_play_from (view.known.seats[dcb_position_table_owner (&view.known)].table, 1);

      dcb_session_select (table, &first);
      dcb_session_ask_to_back (table);
    }
  else if (view.known.step != DCB_STEP_OVER)
    {
      g_assert_true (view.known.step == DCB_STEP_CARDS
                         ? dcb_session_pass (table, NULL)
                         : dcb_session_draw (table, dcb_test_random_move (&view.known, &world->random).line, NULL));
      note_play (world, table);
    }
}

static void
use_table (World *world, const Window *window)
{
  DcbSession *table = window->table;
  int dice = roll (world, world->finished ? 3 : 14);
  Seen before = world->seen;

  if (dice == 0 && dcb_session_can_undo (table))
    {
      dcb_session_undo (table);
      note_play (world, table);
      g_assert_true (g_str_has_prefix (before.moves, world->seen.moves) &&
                     !g_str_equal (before.moves, world->seen.moves));
    }
  else if (dice == 1 && dcb_session_can_redo (table))
    {
      dcb_session_redo (table);
      note_play (world, table);
      g_assert_true (g_str_has_prefix (world->seen.moves, before.moves));
    }
  else if (dice == 2)
    {
      dcb_session_set_preview (table, world->seen.preview = !before.preview);
      world->agreed = FALSE;
    }
  else if (dice == 3)
    dcb_session_ask_to_look (table, roll (world, 2));
  else if (dice == 4)
    {
      dcb_session_look_away (table, window);
      world->lifted = world->lifted == window ? NULL : world->lifted;
    }
  else
    for (int moves = roll (world, 6); moves >= 0; moves--)
      play (world, window);
}

static void
try_move (World *world, DcbStudy *study)
{
  DcbPosition position;
  DcbMove move;

  dcb_game_position (study->game, study->cursor, &position);
  if (position.step == DCB_STEP_OVER)
    return;
  move = dcb_test_random_move (&position, &world->random);
  if (move.kind != DCB_MOVE_REFILL && !move.backed)
    g_assert_true (dcb_study_move (study, &move, NULL));
}

static void
use_review (World *world, DcbStudy *study)
{
  int dice = roll (world, 6);
  gboolean hidden;

  if (dcb_game_is_picking (study->game))
    return;
  dcb_study_go (study, dice == 0 ? study->game->root : dcb_test_random_node (study->game, &world->random));
  hidden = dcb_study_is_veiled (study) && dcb_node_notes (study->subject)->secret & DCB_SECRET_NOTES;
  if (dice == 0)
    {
      g_autofree char *comment = g_strdup_printf ("note %d", roll (world, 1000));

      /* A note that is hidden with the hands cannot be written over. */
      g_assert_cmpint (dcb_study_comment (study, comment, NULL), ==, !hidden);
      if (!hidden)
        g_strlcpy (world->seen.comment, comment, sizeof world->seen.comment);
    }
  else if (dice == 1)
    {
      dcb_study_agree (study);
      world->agreed = TRUE;
      met.agreements++;
    }
  else if (dice == 2 && !dcb_study_hands_are_open (study, NULL))
    {
      /* None of these may change the game itself. */
      g_assert_false (dcb_study_set_recording (study, TRUE, NULL));
      dcb_study_promote (study, NULL);
      dcb_study_delete (study, NULL);
    }
  else if (dice == 3 && study->cursor->parent != NULL && !hidden)
    g_assert_true (dcb_study_toggle_mark (study, DCB_MARK_GOOD, NULL) && dcb_study_undo (study));
  else
    try_move (world, study);
}

static void
show_table (World *world, const Window *window)
{
  dcb_session_show (window->table);
  world->agreed = FALSE;
  /* A curtain that the game needs falls again, in every window. */
  if (dcb_session_stage (window->table) == DCB_STAGE_PICK || dcb_session_stage (window->table) == DCB_STAGE_REFILL)
    world->lifted = NULL;
}

static void
hide_table (World *world, const Window *window)
{
  dcb_session_hide (window->table);
  world->lifted = NULL;
}

static void
push_review (World *world, Window *window)
{
  if (window->table != NULL)
    hide_table (world, window);
  window->review = dcb_study_new (world->open);
  dcb_open_file_hold (DCB_OPEN_FILE (world->open));
}

/* Takes the reference. */
static void
show_game (World *world, Window *window, DcbOpenGame *open)
{
  /* Nothing but the first deal may depend on preferences. */
  DcbSessionDefaults defaults = { roll (world, 2), roll (world, 2), roll (world, 1000) };
  gboolean is_new = world->id == NULL;

  g_assert_true (world->open == NULL || open == world->open);
  met.second_windows += world->open != NULL;
  met.reopenings += world->open == NULL && !is_new;
  world->open = open;
  g_free (world->id);
  world->id = g_strdup (dcb_open_file_get_id (DCB_OPEN_FILE (open)));
  if (is_new || (dcb_open_game_can_play (open) && roll (world, 4) > 0))
    {
      window->table = dcb_session_for (open, &defaults);
      dcb_open_file_hold (DCB_OPEN_FILE (open));
      show_table (world, window);
    }
  else
    push_review (world, window);
  if (is_new)
    world->seen = look_at (dcb_open_game_get_game (open), dcb_open_game_in_play (open));
  g_object_unref (open);
}

static void
go_back (World *world, Window *window)
{
  DcbOpenFile *open = DCB_OPEN_FILE (world->open);
  const Window *other = &world->windows[window == world->windows];

  if (window->review != NULL)
    {
      dcb_study_close (window->review);
      dcb_open_file_release (open);
      g_clear_object (&window->review);
      world->agreed &= other->review != NULL;
      if (window->table != NULL)
        show_table (world, window);
    }
  else
    {
      hide_table (world, window);
      dcb_open_file_release (open);
      g_clear_object (&window->table);
    }
  if (window->table == NULL && other->table == NULL && other->review == NULL)
    world->open = NULL;
}

static void
check_saved (World *world)
{
  g_autoptr (DcbGame) game = dcb_game_load (world->file, NULL, NULL);
  Seen seen = look_at (game, dcb_node_last (game->root));

  assert_seen (&seen, &world->saved);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    g_assert_cmpint (game->options.time_left[seat], ==, world->saved_time_left[seat]);
}

static void
save (World *world)
{
  gboolean knows_file = dcb_open_file_get_file (DCB_OPEN_FILE (world->open)) != NULL &&
                        g_file_equal (dcb_open_file_get_file (DCB_OPEN_FILE (world->open)), world->file);

  /* A game from the collection is saved there, and not in the file that it once had. */
  if (!knows_file && dcb_open_file_get_file (DCB_OPEN_FILE (world->open)) != NULL)
    {
      g_assert_true (world->finished && save_game (world->open, NULL, NULL));
      return;
    }
  world->saved = world->seen;
  memcpy (world->saved_time_left, dcb_open_game_get_game (world->open)->options.time_left,
          sizeof world->saved_time_left);
  g_assert_true (save_game (world->open, knows_file ? NULL : world->file, NULL));
  world->has_file = TRUE;
  check_saved (world);
  met.saves++;
}

static DcbOpenGame *
open_from_collection (void)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);

  g_assert_cmpint (entries->len, ==, 1);
  return open_file (((DcbCollected *) entries->pdata[0])->file);
}

/* A file leads to the work that waits on it, as the start page does. */
static DcbOpenGame *
open_with_draft (World *world, DcbDraft *draft)
{
  g_autofree char *uri = dcb_draft_dup_note (draft, "file");
  g_autoptr (GFile) file = uri != NULL && roll (world, 2) ? g_file_new_for_uri (uri) : NULL;

  return file != NULL ? open_file (file) : dcb_open_game_resume (draft, NULL);
}

/* By whichever way leads to the newest work: the start page, My Games or the file. */
static DcbOpenGame *
reopen (World *world)
{
  g_autoptr (GPtrArray) drafts = dcb_test_list_drafts ();
  g_autoptr (DcbDraft) listed_earlier = dcb_draft_named (DCB_DRAFT_GAME, world->id);
  GFile *own = world->open != NULL ? dcb_open_file_get_file (DCB_OPEN_FILE (world->open)) : NULL;

  g_assert_cmpint (drafts->len, <=, world->open == NULL);
  if (drafts->len > 0)
    return open_with_draft (world, drafts->pdata[0]);
  if (world->finished && (world->open == NULL || roll (world, 2)))
    return open_from_collection ();
  if (world->open != NULL && (own == NULL || roll (world, 2)))
    return dcb_open_game_resume (listed_earlier, NULL);
  g_assert_true (own != NULL || world->has_file);
  return open_file (own != NULL ? own : world->file);
}

static void
step (World *world)
{
  Window *window = &world->windows[roll (world, 3) == 0];
  int dice = roll (world, 16);

  if (window->table == NULL && window->review == NULL)
    show_game (world, window, reopen (world));
  else if (dice < 3)
    go_back (world, window);
  else if (dice == 3)
    save (world);
  else if (dice < 6 && is_on_show (window))
    push_review (world, window);
  else if (window->review != NULL)
    use_review (world, window->review);
  else
    use_table (world, window);
}

static void
clear_away (World *world)
{
  g_autoptr (GPtrArray) drafts = dcb_test_list_drafts ();
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);

  for (guint i = 0; i < drafts->len; i++)
    dcb_draft_discard (drafts->pdata[i]);
  for (guint i = 0; i < entries->len; i++)
    g_assert_true (g_file_delete (((DcbCollected *) entries->pdata[i])->file, NULL, NULL));
  g_file_delete (world->file, NULL, NULL);
  g_object_unref (world->file);
  g_free (world->id);
}

static void
run_sequence (int seed)
{
  static const char *const variants[] = { "columns=3 rows=2 deal=4 table=2", "columns=2 rows=3 deal=3 table=1 draw=on",
                                          "columns=3 rows=2 deal=2 table=1 players=3 refill=top-up" };
  g_autoptr (DcbRules) rules = dcb_test_rules (variants[seed % G_N_ELEMENTS (variants)]);
  World world = { dcb_random_stream (12, seed), .file = dcb_test_file ("game.dcbg", NULL) };

  /* The toss of a game that is reopened while picking. */
  g_random_set_seed (seed);
  show_game (&world, &world.windows[0],
             dcb_open_game_new (dcb_terms_deal (&(DcbTerms){ .minutes = seed % 2 * 5 }, rules, seed), NULL, NULL));
  for (int i = 0; i < STEPS; i++)
    {
      step (&world);
      check (&world);
    }
  for (Window *window = world.windows; window < world.windows + WINDOWS; window++)
    while (window->table != NULL || window->review != NULL)
      go_back (&world, window);
  show_game (&world, &world.windows[0], reopen (&world));
  check (&world);
  go_back (&world, &world.windows[0]);
  if (world.has_file)
    check_saved (&world);
  clear_away (&world);
}

static void
test_sequences (void)
{
  for (int seed = 0; seed < SEQUENCES; seed++)
    run_sequence (seed);
  g_test_message ("%d open hands, %d refusals, %d agreements, %d finishes, %d of them undone, %d saves, %d reopenings, "
                  "%d second windows",
                  met.hands, met.refusals, met.agreements, met.finishes, met.unfinishes, met.saves, met.reopenings,
                  met.second_windows);
  g_assert_cmpint (MIN (MIN (met.hands, met.refusals), MIN (met.agreements, met.unfinishes)), >, SEQUENCES / 4);
  g_assert_cmpint (MIN (met.saves, MIN (met.reopenings, met.second_windows)), >, SEQUENCES);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/sequences/two-windows", test_sequences);
  return g_test_run ();
}
