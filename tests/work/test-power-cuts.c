/* A draft outlasts whatever a power cut does to the files that were not synced, and nobody waits for the disk. */
#include <sys/syscall.h>
#include <unistd.h>

#include "dcb-design-edits.h"
#include "dcb-open-book.h"
#include "dcb-sketch.h"
#include "dcb-spares.h"
#include "dcb-test-work.h"

static GThread *main_thread;
static GMutex disk; /* held, it stalls every sync */
static int syncs_begun, main_thread_syncs;

/* In place of the C library's, for GLib too. */
int
fsync (int fd)
{
  if (g_thread_self () == main_thread)
    main_thread_syncs++;
  else
    {
      g_atomic_int_inc (&syncs_begun);
      g_mutex_lock (&disk);
      g_mutex_unlock (&disk);
    }
  return (int) syscall (SYS_fsync, fd);
}

static DcbDraft *
only_draft (void)
{
  g_autoptr (GPtrArray) drafts = dcb_test_list_drafts ();

  g_assert_cmpint (drafts->len, ==, 1);
  return dcb_draft_ref (drafts->pdata[0]);
}

static guint
count_spares (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "dots-cards-boxes", "spares", NULL);
  g_autoptr (GDir) listing = NULL;
  guint count = 0;

  dcb_spares_settle ();
  listing = g_dir_open (folder, 0, NULL);
  while (listing != NULL && g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

/* Leaves that share of the only draft's content and, if `zeroed`, zeros for the rest. Its notes are emptied. */
static void
cut_power (double share, gboolean zeroed)
{
  g_autoptr (DcbDraft) draft = only_draft ();
  const char *path = dcb_draft_get_path (draft);
  g_autofree char *notes = g_strdup_printf ("%.*snotes", (int) (strlen (path) - strlen ("xml")), path);
  g_autofree char *content = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &content, &length, NULL));
  g_assert_cmpint (truncate (path, (off_t) (share * (double) length)), ==, 0);
  g_assert_true (!zeroed || truncate (path, (off_t) length) == 0);
  g_assert_cmpint (truncate (notes, 0), ==, 0);
}

static void
test_any_damage (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  DcbSession *session = sit_down (open_file (file), &usual);

  g_assert_true (draw (session, "c4-d4"));
  for (int damage = 0; damage < 20; damage++)
    {
      g_autoptr (DcbDraft) listed = NULL;
      g_autofree char *title = NULL;
      int moves = moves_made (session), tenths = damage / 2;

      get_up (session);
      dcb_spares_settle ();
      cut_power (tenths / 10.0, damage % 2);
      listed = only_draft ();
      title = dcb_draft_dup_note (listed, "title");
      g_assert_cmpstr (title, ==, "Red vs Blue");
      session = sit_down (open_file (file), &usual);
      g_assert_cmpint (moves_made (session), ==, moves);
    }
  g_assert_true (save_game (dcb_session_open_game (session), NULL, NULL));
  get_up (session);
  g_assert_cmpint (count_drafts () + count_spares (), ==, 0);
}

static void
test_slow_disk (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game ("deal=0 table=0", "", ""), NULL, NULL), &usual);
  g_autoptr (DcbOpenGame) after_crash = NULL, after_cut = NULL;
  int begun;

  g_assert_true (draw (session, "a1-b1"));
  dcb_spares_settle ();
  main_thread_syncs = 0;
  g_mutex_lock (&disk);
  begun = g_atomic_int_get (&syncs_begun);
  g_assert_true (draw (session, "c4-d4"));
  while (g_atomic_int_get (&syncs_begun) == begun)
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_assert_true (draw (session, "e5-e6"));
  get_up (session);
  g_assert_cmpint (main_thread_syncs, ==, 0);

  after_crash = resume_only_draft ();
  g_assert_cmpint (dcb_open_game_get_game (after_crash)->n_moves, ==, 3);
  g_clear_object (&after_crash);
  cut_power (0, FALSE);
  after_cut = resume_only_draft ();
  g_assert_cmpint (dcb_open_game_get_game (after_cut)->n_moves, ==, 1);
  g_mutex_unlock (&disk);
}

static void
test_draft_changes_kind (void)
{
  g_autoptr (DcbDraft) game = dcb_draft_new (DCB_DRAFT_GAME);
  g_autoptr (DcbDraft) study = dcb_draft_named (DCB_DRAFT_STUDY, dcb_draft_get_id (game));
  g_autoptr (GBytes) content = g_bytes_new_static ("<game/>", strlen ("<game/>"));

  g_assert_true (dcb_draft_store (game, content, NULL) && dcb_draft_store (study, content, NULL));
  dcb_draft_discard (game);
  g_assert_cmpint (count_spares (), ==, 1);
  dcb_draft_discard (study);
  g_assert_cmpint (count_spares (), ==, 0);
}

static GBytes *
resume_content (void)
{
  g_autoptr (DcbDraft) draft = only_draft ();

  return dcb_draft_resume (draft, NULL);
}

/* The open file has been held and changed. A newer draft that is whole wins over its spare, and a damaged one loses. */
static void
check_outlasts (gpointer open)
{
  g_autoptr (GBytes) stored = NULL, newer = NULL, found = NULL, recovered = NULL;
  g_autoptr (DcbDraft) draft = NULL;
  g_autofree char *text = NULL;

  dcb_open_file_release (open);
  stored = resume_content ();
  dcb_spares_settle ();
  draft = only_draft ();
  text = g_strdup_printf ("%.*s\n", (int) g_bytes_get_size (stored), (const char *) g_bytes_get_data (stored, NULL));
  newer = g_bytes_new (text, strlen (text));
  g_assert_true (dcb_replace_without_sync (dcb_draft_get_path (draft), text, strlen (text), NULL));
  found = resume_content ();
  g_assert_true (g_bytes_equal (found, newer));
  dcb_spares_settle ();
  cut_power (0.5, FALSE);
  recovered = resume_content ();
  g_assert_true (g_bytes_equal (recovered, newer));
  dcb_draft_discard (draft);
  g_assert_cmpint (count_spares (), ==, 0);
}

/* Even a position that is impossible, and a variant that is wrong. */
static void
test_other_kinds (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game ("Variant: Classic\na1-b1 a1-a2 a2-b2 b1-b2");
  g_autoptr (DcbOpenBook) book = dcb_open_book_new (dcb_book_new (NULL), NULL, NULL);
  g_autoptr (DcbSketch) sketch = dcb_sketch_new (game);
  g_autoptr (DcbDesign) design = dcb_design_new (game->rules->variant);

  dcb_open_file_hold (DCB_OPEN_FILE (book));
  g_assert_true (dcb_open_book_describe (book, "Endings", "", NULL));
  check_outlasts (book);
  dcb_open_file_hold (DCB_OPEN_FILE (sketch));
  dcb_sketch_touch_box (sketch, 0, 0);
  check_outlasts (sketch);
  dcb_open_file_hold (DCB_OPEN_FILE (design));
  dcb_design_set_value (design, "table", 5);
  g_assert_null (dcb_design_get_rules (design));
  check_outlasts (design);
}

int
main (int argc, char **argv)
{
  main_thread = g_thread_self ();
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/power-cuts/any-damage", test_any_damage);
  dcb_test_add_isolated ("/power-cuts/slow-disk", test_slow_disk);
  dcb_test_add_isolated ("/power-cuts/draft-changes-kind", test_draft_changes_kind);
  dcb_test_add_isolated ("/power-cuts/other-kinds", test_other_kinds);
  return g_test_run ();
}
