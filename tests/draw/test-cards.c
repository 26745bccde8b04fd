/* Cards that are drawn from their parts, box values, and the covers of variants. */
#include "dcb-card-painter.h"
#include "dcb-card-picture.h"
#include "dcb-library.h"
#include "dcb-pictures.h"
#include "dcb-test-rules.h"
#include "dcb-variant-cover.h"

enum
{
  WIDTH = 36, /* too small for any words */
  SIDE = 64
};

static cairo_t *
begin (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

/* Fails if the gallery has the same picture under another name. */
static void
hang (GHashTable *gallery, cairo_t *cr, const char *name)
{
  g_autofree char *sum = NULL;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (cairo_get_target (cr));
  sum = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (cairo_get_target (cr)),
                                     4 * SIDE * SIDE);
  if (g_hash_table_contains (gallery, sum))
    g_assert_cmpstr (g_hash_table_lookup (gallery, sum), ==, name);
  g_hash_table_insert (gallery, g_steal_pointer (&sum), g_strdup (name));
  cairo_destroy (cr);
}

static void
hang_card (GHashTable *gallery, const char *parts)
{
  g_autofree char *settings = g_strconcat ("card=x ", parts, NULL);
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  cairo_t *cr = begin ();

  dcb_paint_card (cr, dcb_theme_get (DCB_THEME_LIGHT), rules, rules->n_kinds - 1, 0, 2, 2, WIDTH);
  hang (gallery, cr, parts);
}

static void
test_no_two_cards_look_alike (void)
{
  static const char *const companions[] = { "", "+by-own-box", "+by-own-box card.x.match=any" };
  static const char *const effects[] = { "none", "cap", "cap card.x.boxes=2", "two-lines", "shield" };
  g_autoptr (GHashTable) gallery = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (int i = 0; i < 2 * DCB_CONDITIONS; i++)
    for (gsize with = 0; with < G_N_ELEMENTS (companions); with++)
      for (gsize effect = 0; effect < G_N_ELEMENTS (effects); effect++)
        {
          DcbCondition condition = i / 2;
          g_autofree char *parts = g_strdup_printf ("card.x.if=%s%s%s card.x.effect=%s", i % 2 ? "not-" : "",
                                                    dcb_conditions[condition].id, companions[with], effects[effect]);
          gboolean says_the_same = (i % 2 && (condition == DCB_IF_HORIZONTAL || condition == DCB_IF_VERTICAL)) ||
                                   (i % 2 == 0 && condition == DCB_IF_BY_OWN_BOX && with > 0);

          if (!says_the_same)
            hang_card (gallery, parts);
        }
  for (int colour = 0; colour < DCB_CARD_COLOURS; colour++)
    {
      g_autofree char *parts = g_strconcat ("card.x.effect=shield card.x.colour=", dcb_card_colour_ids[colour], NULL);

      hang_card (gallery, parts);
    }
  g_assert_cmpuint (g_hash_table_size (gallery), ==, (2 * DCB_CONDITIONS - 2) * 15 - 10 + DCB_CARD_COLOURS);
}

/* Each caption begins with “Touch the last line”, so the pictures' left halves are the same. */
static void
test_pictures_follow_the_caption (void)
{
  static const char *const seconds[] = { "safe", "outline", "not-north" };
  g_autoptr (GHashTable) gallery = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (seconds); i++)
    {
      g_autofree char *settings = g_strconcat ("card=x card.x.if=join-last+", seconds[i], NULL);
      g_autoptr (DcbRules) rules = dcb_test_rules (settings);
      cairo_t *cr = begin ();

      dcb_paint_card_picture (cr, dcb_theme_get (DCB_THEME_LIGHT), rules, rules->n_kinds - 1, (DcbColour){ 1, 0, 0 },
                              (DcbRect){ 0, 0, 2 * SIDE, SIDE }, FALSE);
      hang (gallery, cr, "the last line");
    }
  g_assert_cmpuint (g_hash_table_size (gallery), ==, 1);
}

static void
test_every_value_shows (void)
{
  g_autoptr (GHashTable) gallery = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (int points = -DCB_MAX_WORTH; points <= DCB_MAX_WORTH; points++)
    {
      g_autofree char *settings = g_strdup_printf ("columns=2 rows=2 deal=0 table=0 worth.a1=%d", points);
      g_autoptr (DcbRules) rules = dcb_test_rules (settings);
      cairo_t *empty = begin (), *won = begin ();
      DcbPosition position;
      DcbSetup setup;
      DcbView view;

      dcb_paint_variant_thumbnail (empty, dcb_theme_get (DCB_THEME_PRINT), rules->variant, SIDE, SIDE);
      hang (gallery, empty, settings);
      dcb_test_setup (&setup, rules, "");
      dcb_position_start (&position, rules, &setup);
      dcb_test_play (&position, "a1-b1 a1-a2 b1-b2 a2-b2");
      dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
      dcb_paint_thumbnail (won, dcb_theme_get (DCB_THEME_DARK), &view, NULL, SIDE, SIDE);
      hang (gallery, won, settings);
    }
  g_assert_cmpuint (g_hash_table_size (gallery), ==, 2 * (2 * DCB_MAX_WORTH + 1));
}

static cairo_t *
paint_cover (const DcbVariant *variant)
{
  cairo_t *cr = begin ();

  dcb_paint_variant_cover (cr, dcb_theme_get (DCB_THEME_LIGHT), variant, SIDE, SIDE);
  return cr;
}

/* With one name for all, so that only their rules tell them apart; and by more than a few pixels. */
static void
test_covers_differ_at_a_glance (void)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  g_autoptr (GPtrArray) covers = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  for (guint i = 0; i < entries->len; i++)
    {
      DcbVariant *variant = ((DcbLibraryEntry *) entries->pdata[i])->variant;

      dcb_variant_set_name (variant, "Mine");
      g_ptr_array_add (covers, paint_cover (variant));
      for (guint other = 0; other < i; other++)
        {
          const guchar *one = cairo_image_surface_get_data (cairo_get_target (covers->pdata[i]));
          const guchar *two = cairo_image_surface_get_data (cairo_get_target (covers->pdata[other]));
          int unlike = 0;

          for (int at = 0; at < 4 * SIDE * SIDE; at += 4)
            unlike += ABS (one[at] - two[at]) + ABS (one[at + 1] - two[at + 1]) + ABS (one[at + 2] - two[at + 2]) > 30;
          g_assert_cmpint (unlike, >, SIDE * SIDE / 2);
        }
    }
}

static void
test_any_variant_has_a_cover (void)
{
  static const char *const changes[] = { "columns=26 rows=26 players=6 teams=on deal=6",
                                         "columns=2 rows=2 deal=0 table=0", "players=5 teams=on",
                                         "deal=30 race=3 hands=open", "columns=26 rows=2" };
  g_autoptr (GHashTable) gallery = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (DcbVariant) variant = dcb_test_variant (changes[i]);

      hang (gallery, paint_cover (variant), changes[i]);
    }
}

/* As GTK paints a widget when only its margins need it. */
static void
test_recording_replays_in_part (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");

  for (int kind = 0; kind <= rules->n_kinds; kind++)
    {
      cairo_surface_t *recording =
          cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIDE, SIDE });
      cairo_t *recorder = cairo_create (recording), *cr = begin ();

      dcb_paint_card (recorder, dcb_theme_get (DCB_THEME_LIGHT), rules, kind < rules->n_kinds ? kind : DCB_CARD_UNKNOWN,
                      DCB_CARD_LOOK_PLAIN, 3, 3, WIDTH);
      cairo_rectangle (cr, 0, 0, SIDE, 1);
      cairo_rectangle (cr, 0, SIDE - 1, SIDE, 1);
      cairo_clip (cr);
      cairo_set_source_surface (cr, recording, 0, 0);
      cairo_paint (cr);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      cairo_destroy (recorder);
      cairo_surface_destroy (recording);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/no-two-alike", test_no_two_cards_look_alike);
  g_test_add_func ("/cards/pictures-follow-the-caption", test_pictures_follow_the_caption);
  g_test_add_func ("/cards/recording-replays-in-part", test_recording_replays_in_part);
  g_test_add_func ("/values/every-one-shows", test_every_value_shows);
  g_test_add_func ("/covers/differ-at-a-glance", test_covers_differ_at_a_glance);
  g_test_add_func ("/covers/any-variant", test_any_variant_has_a_cover);
  return g_test_run ();
}
