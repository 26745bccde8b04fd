#include <math.h>

#include "dcb-card-painter.h"
#include "dcb-chart-frame.h"
#include "dcb-pictures.h"
#include "dcb-scene.h"
#include "dcb-test-rules.h"

enum
{
  SIDE = 240
};

static cairo_t *
begin (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static GBytes *
finish (cairo_t *cr)
{
  GBytes *pixels;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (cairo_get_target (cr));
  pixels = g_bytes_new (cairo_image_surface_get_data (cairo_get_target (cr)), 4 * SIDE * SIDE);
  cairo_destroy (cr);
  return pixels;
}

static GHashTable *
new_gallery (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static void
fill_overlay (DcbOverlay *overlay, const DcbPosition *position, DcbRandom *random)
{
  int dots = position->rules->settings.columns * position->rules->settings.rows;
  DcbLine line = dcb_lines_nth (&position->rules->board.lines, dcb_random_below (random, position->rules->n_lines),
                                position->rules->words);

  *overlay = (DcbOverlay){ .chains = dcb_random_below (random, 2) };
  dcb_lines_add (dcb_random_below (random, 2) ? &overlay->lit : &overlay->valued, line);
  overlay->planning = overlay->ghost_lit = dcb_random_below (random, 2);
  dcb_lines_add (&overlay->preview, line);
  overlay->value[line] = -12;
  overlay->number[line] = 1234;
  dcb_overlay_add_shape (overlay, (DcbBoardShape){ dcb_random_below (random, 4), DCB_PEN_RED,
                                                   dcb_random_below (random, dots), dcb_random_below (random, dots) });
}

/* The board widget repaints only the difference, so any pixel outside it would be left stale. */
static void
test_difference_covers_every_change (void)
{
  DcbRandom random = { 2 };

  for (int round = 0; round < 12; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 7);
      DcbGeometry geometry = dcb_geometry_fit (&rules->board.grid, SIDE, SIDE, TRUE);
      g_autoptr (GBytes) former = NULL;
      DcbScene scenes[2];
      DcbPosition position;
      DcbOverlay overlay;
      DcbSetup setup;
      DcbView view;

      dcb_test_random_setup (&setup, rules, &random);
      dcb_position_start (&position, rules, &setup);
      for (int step = 0; position.step != DCB_STEP_OVER && step < 40; step++)
        {
          DcbMove move = dcb_test_random_move (&position, &random);
          cairo_t *cr = begin ();
          g_autoptr (GBytes) before = g_steal_pointer (&former);
          cairo_region_t *changed;

          dcb_position_apply (&position, &move);
          dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
          fill_overlay (&overlay, &position, &random);
          dcb_scene_from_view (&scenes[step % 2], &view, NULL, &overlay);
          dcb_paint_scene (cr, dcb_theme_get (round % 5), &scenes[step % 2], &geometry);
          former = finish (cr);
          if (before == NULL)
            continue;
          changed = dcb_scene_difference (&scenes[0], &scenes[1], &geometry);
          for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
            if (((const guint32 *) g_bytes_get_data (before, NULL))[pixel] !=
                ((const guint32 *) g_bytes_get_data (former, NULL))[pixel])
              if (!cairo_region_contains_point (changed, pixel % SIDE, pixel / SIDE))
                g_error ("round %d, step %d: the pixel at %d, %d is stale", round, step, pixel % SIDE, pixel / SIDE);
          cairo_region_destroy (changed);
        }
    }
}

static GBytes *
paint_deal (const char *deals, int eyes)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=4");
  cairo_t *cr = begin ();
  DcbPosition position;
  DcbSetup setup;
  DcbView view;

  dcb_test_setup (&setup, rules, deals);
  dcb_position_start (&position, rules, &setup);
  dcb_view_init (&view, &position, eyes);
  dcb_paint_position (cr, dcb_theme_get (DCB_THEME_LIGHT), &view, NULL, NULL, "<b>&", SIDE, SIDE);
  return finish (cr);
}

static void
test_hands_stay_hidden (void)
{
  for (int eyes = DCB_EYES_ALL; eyes < 2; eyes++)
    {
      g_autoptr (GBytes) one = paint_deal ("north east west south, north east west force", eyes);
      g_autoptr (GBytes) other = paint_deal ("north east west south, north east west virgin", eyes);

      g_assert_cmpint (g_bytes_equal (one, other), ==, eyes == DCB_EYES_PUBLIC || eyes == 0);
    }
}

static void
test_everything_looks_different (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  g_autoptr (GHashTable) gallery = new_gallery ();
  const DcbTheme *theme = dcb_theme_get (DCB_THEME_PRINT);

  for (int i = 0; i < DCB_N_COLOURS + DCB_BUILT_IN_CARDS + 3; i++)
    {
      cairo_t *cr = begin ();
      int card = i - DCB_N_COLOURS;

      /* Emblems are all filled in black: their shapes alone must differ. */
      if (card < 0)
        dcb_path_emblem (cr, i, 50, 50, 8);
      cairo_fill (cr);
      if (card >= DCB_BUILT_IN_CARDS)
        dcb_paint_force_reading (cr, theme, card - DCB_BUILT_IN_CARDS, 150, 60);
      else if (card >= 0)
        dcb_paint_card (cr, theme, rules, card, 0, 4, 4, 28);
      g_assert_true (g_hash_table_add (gallery, finish (cr)));
    }
}

static int
grey (GBytes *pixels, int pixel)
{
  guint32 colour = ((const guint32 *) g_bytes_get_data (pixels, NULL))[pixel];

  return (int) (21 * (colour >> 16 & 255) + 72 * (colour >> 8 & 255) + 7 * (colour & 255)) / 100;
}

static void
test_last_line_shows_in_greyscale (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  DcbGeometry geometry = dcb_geometry_fit (&rules->board.grid, SIDE, SIDE, TRUE);

  for (DcbThemeKind kind = DCB_THEME_LIGHT; kind <= DCB_THEME_PRINT; kind++)
    {
      g_autoptr (GBytes) plain = NULL;
      g_autoptr (GBytes) last = NULL;
      DcbScene scene;
      int clear_pixels = 0;

      dcb_scene_from_variant (&scene, rules->variant, NULL, FALSE);
      for (int marked = 0; marked < 2; marked++)
        {
          cairo_t *cr = begin ();

          scene.line[dcb_line_from_dot (7, FALSE)] =
              (DcbLineLook){ .state = DCB_LINE_DRAWN, .flags = marked ? DCB_LINE_LAST : 0 };
          dcb_paint_scene (cr, dcb_theme_get (kind), &scene, &geometry);
          *(marked ? &last : &plain) = finish (cr);
        }
      for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
        clear_pixels += ABS (grey (plain, pixel) - grey (last, pixel)) > 48;
      g_assert_cmpint (clear_pixels, >, geometry.cell);
    }
}

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (DcbColour colour)
{
  return 0.2126 * linear (colour.red) + 0.7152 * linear (colour.green) + 0.0722 * linear (colour.blue);
}

/* WCAG asks 3 to 1 of graphics. */
static void
test_inks_stand_out (void)
{
  for (DcbThemeKind kind = DCB_THEME_LIGHT; kind <= DCB_THEME_PRINT; kind++)
    for (int colour = 0; colour < DCB_N_COLOURS; colour++)
      {
        const DcbTheme *theme = dcb_theme_get (kind);
        double ratio = (luminance (theme->paper) + 0.05) / (luminance (theme->player[colour]) + 0.05);

        g_assert_cmpfloat (MAX (ratio, 1 / ratio), >=, 3);
      }
}

static void
transform (const double matrix[3][3], const double from[3], double to[3])
{
  for (int row = 0; row < 3; row++)
    to[row] = matrix[row][0] * from[0] + matrix[row][1] * from[1] + matrix[row][2] * from[2];
}

/* In Oklab, as a deuteranope sees them by the model of Machado, Oliveira and Fernandes. */
static double
distance_without_green (DcbColour one, DcbColour other)
{
  static const double deuteranopia[3][3] = { { 0.367, 0.861, -0.228 },
                                             { 0.28, 0.673, 0.047 },
                                             { -0.012, 0.043, 0.969 } };
  static const double cones[3][3] = { { 0.412, 0.536, 0.051 }, { 0.212, 0.681, 0.107 }, { 0.088, 0.282, 0.63 } };
  static const double axes[3][3] = { { 0.21, 0.794, -0.004 }, { 1.978, -2.429, 0.451 }, { 0.026, 0.783, -0.809 } };
  double lab[2][3];

  for (int i = 0; i < 2; i++)
    {
      DcbColour colour = i == 0 ? one : other;
      double seen[3], response[3];

      transform (deuteranopia, (double[]){ linear (colour.red), linear (colour.green), linear (colour.blue) }, seen);
      transform (cones, (double[]){ MAX (seen[0], 0), MAX (seen[1], 0), MAX (seen[2], 0) }, response);
      transform (axes, (double[]){ cbrt (response[0]), cbrt (response[1]), cbrt (response[2]) }, lab[i]);
    }
  return hypot (hypot (lab[0][0] - lab[1][0], lab[0][1] - lab[1][1]), lab[0][2] - lab[1][2]);
}

static void
test_inks_differ_for_deuteranopes (void)
{
  for (DcbThemeKind kind = DCB_THEME_LIGHT; kind <= DCB_THEME_PRINT; kind++)
    {
      const DcbTheme *theme = dcb_theme_get (kind);

      g_assert_cmpfloat (distance_without_green (theme->player[0], theme->player[3]), >, 0.15);
      for (int colour = 0; colour < DCB_N_COLOURS; colour++)
        g_assert_cmpfloat (distance_without_green (theme->accent, theme->player[colour]), >, 0.1);
    }
}

static void
test_misses_grow_for_deuteranopes (void)
{
  static const double misses[] = { 0.01, 0.5, DCB_MISS_SERIOUS, 2, DCB_MISS_RUINOUS };

  for (DcbThemeKind kind = DCB_THEME_LIGHT; kind <= DCB_THEME_PRINT; kind++)
    {
      const DcbTheme *theme = dcb_theme_get (kind);
      double last = 0;

      for (gsize i = 0; i < G_N_ELEMENTS (misses); i++)
        {
          double distance =
              distance_without_green (dcb_chart_miss_colour (theme, 0), dcb_chart_miss_colour (theme, misses[i]));

          g_assert_cmpfloat (distance, >, last + 0.04);
          last = distance;
        }
    }
}

static void
test_legend_wraps (void)
{
  g_autoptr (DcbChart) chart = dcb_chart_new (DCB_CHART_LINE, "Course", NULL, NULL);

  for (int i = 0; i < 6; i++)
    dcb_series_add (dcb_chart_add_series (chart, "Winner settled", i % 3), (DcbChartPoint){ .estimate = i >= 3 });
  /* The dashed three begin a row of their own, however wide the chart. */
  g_assert_cmpfloat (dcb_chart_fit_height (chart, 2000, 200), ==, 218);
  g_assert_cmpfloat (dcb_chart_fit_height (chart, 300, 200), ==, 254);
}

static void
test_partners_share_a_hue (void)
{
  static const int colours[] = { 4, 0, 5, 1, 3, 2 };
  DcbPlayers players;

  for (int seat = 0; seat < 6; seat++)
    dcb_players_set (&players, seat, NULL, colours[seat]);
  dcb_players_join_teams (&players, &(DcbSettings){ .players = 6, .teams = TRUE });
  for (int seat = 0; seat < 6; seat++)
    {
      g_assert_cmpint (dcb_look_hue (players.colour[seat]), ==, colours[seat % 3]);
      g_assert_cmpint (players.colour[seat] % DCB_N_COLOURS, ==, colours[seat]);
    }
}

static void
test_long_names_stay_text (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  DcbPlayers players;

  for (int i = 0; i < 500; i++)
    g_string_append (name, "🎲");
  dcb_players_init (&players);
  dcb_players_set (&players, 0, name->str, 3);
  dcb_players_set (&players, 1, "", 4);
  g_assert_true (g_utf8_validate (players.name[0], -1, NULL));
  g_assert_true (g_str_has_prefix (name->str, players.name[0]));
  g_assert_cmpstr (players.name[1], ==, "Purple");
}

static void
test_chart (void)
{
  g_autoptr (DcbChart) chart = dcb_chart_new (DCB_CHART_BARS, "Wins", "Seat", "Share");
  DcbSeries *wins = dcb_chart_add_series (chart, "Mine", 0);
  g_autofree char *text = NULL;
  int series, index;

  g_assert_false (dcb_chart_hit (chart, 400, 200, (DcbPoint){ 0, 0 }, &series, &index));
  chart->unit = "%";
  dcb_chart_add_name (chart, "First");
  dcb_chart_add_name (chart, "Second");
  dcb_series_add (wins, (DcbChartPoint){ 0, 46, 44, 48 });
  dcb_series_add (wins, (DcbChartPoint){ 1, NAN });
  dcb_series_add (wins, (DcbChartPoint){ 1, -3, .estimate = TRUE });
  text = dcb_chart_to_text (chart);
  g_assert_cmpstr (text, ==, "Wins (Share)\nMine — First: 46% (44% to 48%); Second: about −3%");
  for (int side = 0; side < 2; side++)
    {
      g_assert_true (dcb_chart_hit (chart, 400, 200, (DcbPoint){ 120 + 200 * side, 100 }, &series, &index));
      g_assert_cmpint (index, ==, side);
    }
}

static void
test_sparse_charts_paint (void)
{
  for (int i = 0; i < 3 * 3 * 2; i++)
    {
      g_autoptr (DcbChart) chart = dcb_chart_new (i % 3, NULL, NULL, NULL);
      DcbSeries *series = dcb_chart_add_series (chart, NULL, 1);
      cairo_t *cr = begin ();

      for (int point = 0; point < i / 3 % 3; point++)
        dcb_series_add (series, (DcbChartPoint){ 5, 0 });
      dcb_paint_chart (cr, dcb_theme_get (DCB_THEME_DARK), chart, i < 9 ? SIDE : 1, i < 9 ? SIDE : 0);
      g_bytes_unref (finish (cr));
    }
}

static void
test_crowded_badges (void)
{
  g_autoptr (DcbChart) chart = dcb_chart_new (DCB_CHART_LINE, NULL, NULL, NULL);
  DcbSeries *series = dcb_chart_add_series (chart, NULL, 0);

  chart->bare = chart->is_share = TRUE;
  for (int i = 0; i < 120; i++)
    dcb_series_add (series, (DcbChartPoint){ i, 50, .badge = i / 10 == 6 ? "?" : NULL, .badge_weight = i == 65 });
  for (int roomy = 0; roomy < 2; roomy++)
    {
      DcbChartFrame frame = dcb_chart_frame (chart, roomy ? 800 : 340, roomy ? 120 : 66);
      g_autoptr (GArray) placed = dcb_chart_place_badges (&frame, 0);
      const DcbChartBadge *badges = (const DcbChartBadge *) placed->data;

      g_assert_cmpuint (placed->len, >, 1);
      g_assert_cmpint (placed->len == 10, ==, roomy);
      g_assert_cmpfloat (badges[0].point->x, ==, 65);
      for (guint i = 0; i < placed->len; i++)
        for (guint j = 0; j < i; j++)
          g_assert_cmpfloat (hypot (badges[i].middle.x - badges[j].middle.x, badges[i].middle.y - badges[j].middle.y),
                             >=, 2 * DCB_CHART_BADGE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/difference", test_difference_covers_every_change);
  g_test_add_func ("/pictures/hands-stay-hidden", test_hands_stay_hidden);
  g_test_add_func ("/pictures/all-different", test_everything_looks_different);
  g_test_add_func ("/scene/last-line-in-greyscale", test_last_line_shows_in_greyscale);
  g_test_add_func ("/players/inks-stand-out", test_inks_stand_out);
  g_test_add_func ("/players/inks-differ-for-deuteranopes", test_inks_differ_for_deuteranopes);
  g_test_add_func ("/players/partners-share-a-hue", test_partners_share_a_hue);
  g_test_add_func ("/players/long-names", test_long_names_stay_text);
  g_test_add_func ("/chart/text-and-hits", test_chart);
  g_test_add_func ("/chart/misses-grow-for-deuteranopes", test_misses_grow_for_deuteranopes);
  g_test_add_func ("/chart/legend-wraps", test_legend_wraps);
  g_test_add_func ("/chart/sparse", test_sparse_charts_paint);
  g_test_add_func ("/chart/crowded-badges", test_crowded_badges);
  return g_test_run ();
}
