/* What only the frames of a real window can show. */
#include "dcb-motion.h"
#include "dcb-test-window.h"

enum
{
  FRAME_LENGTH = 40
};

static DcbGame *
unpicked_game (const char *red_rest, const char *blue_rest)
{
  g_autofree char *text = g_strdup_printf (
      "<game><variant name='Test'><board columns='4' rows='3'/><rules deal='7'/></variant>"
      "<player name='Red'><deal>north vertical force east %s</deal><queue>east %s</queue></player>"
      "<player name='Blue'><deal>west horizontal virgin south %s</deal><queue>south %s</queue></player></game>",
      red_rest, red_rest, blue_rest, blue_rest);
  DcbGame *game = dcb_test_read_game (text);

  game->setup.first = 0;
  return game;
}

static void
add_checksum (const DcbTestTable *table, gpointer checksums)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (table->page);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autofree guchar *pixels = NULL;
  gsize stride, size;

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (table->page), gtk_widget_get_height (table->page));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (table->window)), node, NULL);
  stride = 4 * (gsize) gdk_texture_get_width (texture);
  size = stride * gdk_texture_get_height (texture);
  pixels = g_malloc (size);
  gdk_texture_download (texture, pixels, stride);
  g_ptr_array_add (checksums, g_compute_checksum_for_data (G_CHECKSUM_MD5, pixels, size));
}

/* The deal; armed cards and their previews; a play and its refill; a set that lacks a Force, and its curtain; a
 * capture. The last step ends the game, and turns the hands over. */
static const char *const steps[] = {
  "pick",        "a3-b3",     "?1:2",       "move.card-2", "?b3-c3",          "b3-c3",           "c3-d3",
  "move.pass",   "a2-b2",     "move.pass",  "b2-c2",       "move.pass",       "c2-d2",           "move.pass",
  "move.card-1", "?a2-a3",    "a2-a3",      "move.back",   "play.close-hand", "play.close-hand", "move.pass",
  "play.claim",  "a1-b1",     "move.pass",  "b1-c1",       "move.pass",       "c1-d1",           "move.pass",
  "a1-a2",       "move.pass", "play.claim",
};

/* The checksums of each step's frames. */
static GPtrArray *
film_game (const char *red_rest, const char *blue_rest)
{
  DcbTestTable table = dcb_test_table_open (unpicked_game (red_rest, blue_rest), 720, 480);
  GPtrArray *film = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_ptr_array_add (film, g_ptr_array_new_with_free_func (g_free));
      dcb_test_table_do (&table, steps[i]);
      dcb_test_table_film (&table, add_checksum, film->pdata[i]);
    }
  g_assert_cmpint (dcb_session_stage (table.session), ==, DCB_STAGE_OVER);
  dcb_test_table_close (&table);
  return film;
}

static int
count_distinct (const GPtrArray *frames)
{
  int count = 1;

  for (guint i = 1; i < frames->len; i++)
    count += !g_str_equal (frames->pdata[i], frames->pdata[i - 1]);
  return count;
}

static void
test_no_frame_shows_a_hidden_card (void)
{
  g_autoptr (GPtrArray) one = film_game ("force force south", "north north east");
  g_autoptr (GPtrArray) other = film_game ("west virgin horizontal", "force force vertical");
  const GPtrArray *ends[] = { one->pdata[one->len - 1], other->pdata[other->len - 1] };

  for (guint step = 0; step < one->len - 1; step++)
    {
      const GPtrArray *frames = one->pdata[step], *others = other->pdata[step];

      g_test_message ("%s: %u frames, %d distinct", steps[step], frames->len, count_distinct (frames));
      g_assert_cmpuint (frames->len, ==, others->len);
      for (guint frame = 0; frame < frames->len; frame++)
        g_assert_cmpstr (frames->pdata[frame], ==, others->pdata[frame]);
    }
  /* The film does show the deal and the play, and would show a hand. */
  g_assert_cmpint (count_distinct (one->pdata[0]), >, 10);
  g_assert_cmpint (count_distinct (one->pdata[5]), >, 10);
  g_assert_cmpstr (ends[0]->pdata[ends[0]->len - 1], !=, ends[1]->pdata[ends[1]->len - 1]);
}

/* The last frame is the same whether each move waited for its motion, or none did, or there was none. */
static void
test_motion_delays_nothing (void)
{
  g_autoptr (GPtrArray) rests = g_ptr_array_new_with_free_func (g_free);

  for (int moving = TRUE; moving >= FALSE; moving--)
    {
      DcbTestTable table = dcb_test_table_open (unpicked_game ("force force south", "north north east"), 720, 480);

      dcb_motion_set_frame_length (moving ? FRAME_LENGTH : 0);
      for (gsize i = 0; i < G_N_ELEMENTS (steps) - 1; i++)
        dcb_test_table_do (&table, steps[i]);
      g_assert_cmpint (dcb_motion_count () > 0, ==, moving);
      g_assert_cmpint (dcb_test_table_film (&table, NULL, NULL) * FRAME_LENGTH, <, 1300);
      add_checksum (&table, rests);
      dcb_test_table_close (&table);
    }
  dcb_motion_set_frame_length (FRAME_LENGTH);
  g_assert_cmpstr (rests->pdata[0], ==, rests->pdata[1]);
}

int
main (int argc, char **argv)
{
  dcb_test_window_init (&argc, &argv, FRAME_LENGTH);
  g_test_add_func ("/frames/no-hidden-card", test_no_frame_shows_a_hidden_card);
  g_test_add_func ("/frames/motion-delays-nothing", test_motion_delays_nothing);
  return g_test_run ();
}
