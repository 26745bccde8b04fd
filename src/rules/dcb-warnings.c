/* Finds what is odd about the board, the score and the deal. */
#include <glib/gi18n.h>

#include "dcb-warnings-private.h"

/* The sum of the boxes' points that have that sign, as a positive number. */
static int
points_of_sign (const DcbRules *rules, int sign)
{
  int points = 0;

  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    points += MAX (0, sign * rules->worth[box]);
  return points;
}

static gboolean
has_values (const DcbVariant *variant)
{
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    if (variant->worth[box] != 1)
      return TRUE;
  return FALSE;
}

static void
check_values (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  const char *message = NULL;

  if (points_of_sign (rules, 1) + points_of_sign (rules, -1) == 0)
    message = _ ("Every box is worth 0 points, so play cannot change the score");
  else if (rules->traits.even_worth && has_values (rules->variant))
    message = _ ("Values are painted only on boxes that are cut out, so they never count");
  if (message != NULL)
    memset (dcb_warn (inspection, "worth", g_strdup (message), g_strdup (_ ("Make every box worth 1")))->worth, 1,
            sizeof rules->variant->worth);
}

static void
warn_of_long_race (const DcbInspection *inspection, int most)
{
  int komi = MAX (0, inspection->rules->settings.komi);
  int race = most > komi ? komi + (most - komi) / 2 + 1 : 0;

  dcb_warn (inspection, "race",
            g_strdup_printf (ngettext ("The race can never be won, since no score can pass %d point",
                                       "The race can never be won, since no score can pass %d points", most),
                             most),
            race > 0 ? g_strdup_printf (ngettext ("Race to %d point", "Race to %d points", race), race)
                     : g_strdup (_ ("Turn the race off")))
      ->settings.race = race;
}

static void
check_score (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  const DcbSettings *settings = &rules->settings;
  int gains = points_of_sign (rules, 1), swing = gains + points_of_sign (rules, -1);
  const char *about_komi = NULL;

  if (settings->race > 0 && settings->komi >= settings->race)
    about_komi = _ ("Komi alone reaches the race, so the game ends with its first line");
  else if (swing > 0 && ABS (settings->komi) > swing)
    about_komi = _ ("Komi outweighs all the boxes together, so play cannot make up for it");
  if (about_komi != NULL)
    dcb_warn (inspection, "komi", g_strdup (about_komi), g_strdup (_ ("Give no komi")))->settings.komi = 0;
  if (settings->race > gains + MAX (0, settings->komi))
    warn_of_long_race (inspection, gains + MAX (0, settings->komi));
  if (settings->turn_cap >= rules->n_boxes)
    dcb_warn (
        inspection, "turn-cap",
        g_strdup_printf (ngettext ("The cap never ends a turn, since the board has only %d box",
                                   "The cap never ends a turn, since the board has only %d boxes", rules->n_boxes),
                         rules->n_boxes),
        g_strdup (_ ("Turn the cap off")))
        ->settings.turn_cap = 0;
}

/* No opening is longer. A box has room for two sides, and a line on the outline is the cheapest way to fill it. Any
 * other line takes room from a black and a white box, if they are coloured as on a chessboard. */
static int
most_safe_lines (const DcbBoard *board)
{
  int on_outline = 0, inner_room[2] = { 0 };
  DcbLines safe;

  dcb_board_safe_lines (board, &board->starting, &safe, board->grid.words);
  DCB_FOR_EACH_BOX (box, &board->boxes, board->grid.words)
    {
      DcbDot dot = dcb_grid_dot (&board->grid, box);
      int room = 2, outer = 0, inner = 0;
      DcbLine sides[4];

      dcb_grid_box_sides (&board->grid, box, sides);
      for (int i = 0; i < 4; i++)
        {
          gboolean is_outer = FALSE;

          for (gsize side = 0; side < G_N_ELEMENTS (board->outline); side++)
            is_outer |= dcb_lines_has (&board->outline[side], sides[i]);
          room -= dcb_lines_has (&board->starting, sides[i]);
          *(is_outer ? &outer : &inner) += dcb_lines_has (&safe, sides[i]);
        }
      outer = MIN (outer, MAX (0, room));
      on_outline += outer;
      inner_room[(dot.column + dot.row) % 2] += MIN (inner, MAX (0, room - outer));
    }
  return on_outline + MIN (inner_room[0], inner_room[1]);
}

static void
check_opening (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  int most = most_safe_lines (&rules->board), shorter = most / 2;

  if (rules->settings.opening <= most)
    return;
  /* Lines that fall at random run out well before the most. */
  dcb_warn (
      inspection, "opening",
      g_strdup_printf (ngettext ("The opening always falls short, since at most %d safe line fits on this board",
                                 "The opening always falls short, since at most %d safe lines fit on this board", most),
                       most),
      shorter > 0 ? g_strdup_printf (ngettext ("Open with %d line", "Open with %d lines", shorter), shorter)
                  : g_strdup (_ ("Turn the opening off")))
      ->settings.opening = shorter;
}

static DcbBoxes
open_boxes (const DcbBoard *board)
{
  DcbBoxes open = { 0 };

  dcb_board_boxes_with (board, &board->starting, 3, &open, board->grid.words);
  return open;
}

/* Rubs out a painted side of each open box or, where that is no help, the outline. */
static void
shut_open_boxes (DcbVariant *variant)
{
  for (;;)
    {
      DcbBoard board;
      DcbBoxes open;
      DcbLine sides[4];
      int box, side = 0;

      dcb_board_init (&board, variant);
      open = open_boxes (&board);
      open = dcb_grid_move_boxes (&board.grid, &open, &dcb_largest_grid);
      box = dcb_bits_next (open.word, DCB_MAX_WORDS, 0);
      if (box == DCB_NO_BOX)
        return;
      dcb_grid_box_sides (&dcb_largest_grid, box, sides);
      while (side < 4 && !dcb_lines_has (&variant->drawn, sides[side]))
        side++;
      if (side < 4)
        dcb_lines_remove (&variant->drawn, sides[side]);
      else
        variant->settings.start = DCB_START_EMPTY;
    }
}

static void
check_starting_lines (const DcbInspection *inspection)
{
  const DcbBoard *board = &inspection->rules->board;
  DcbBoxes open = open_boxes (board);
  int count = dcb_boxes_count (&open, board->grid.words);
  const char *key = inspection->rules->settings.start == DCB_START_EMPTY ? "shape" : "start";
  DcbVariant *fix;

  if (count > 0)
    shut_open_boxes (dcb_warn (
        inspection, key,
        g_strdup_printf (ngettext ("The starting lines leave %d box open, at %s, for whoever moves first",
                                   "The starting lines leave %d boxes open for whoever moves first, starting at %s",
                                   count),
                         count, dcb_grid_dot_name (&board->grid, dcb_bits_next (open.word, board->grid.words, 0)).text),
        g_strdup (_ ("Leave no box open"))));
  else if (most_safe_lines (board) == 0)
    {
      fix = dcb_warn (inspection, key,
                      g_strdup (_ ("The starting lines leave no safe line, so whoever moves first gives a box away")),
                      g_strdup (_ ("Start with no lines")));
      fix->settings.start = DCB_START_EMPTY;
      fix->drawn = (DcbLines){ 0 };
    }
}

static void
check_card_play (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  const DcbSettings *settings = &rules->settings;

  if (rules->n_lines <= settings->players)
    dcb_problems_add (inspection->warnings, "columns",
                      g_strdup (_ ("The board is full before anyone may play a card")));
  dcb_inspect_cards (inspection);
  if (settings->surrender == DCB_SURRENDER_FORFEIT && settings->goal == DCB_GOAL_FEWEST)
    dcb_warn (inspection, "surrender",
              g_strdup (_ ("The fewest points win, so a forfeited box only hurts whoever played the cards")),
              g_strdup (_ ("Make the target keep the box")))
        ->settings.surrender = DCB_SURRENDER_OFFER_OR_COMPLETE;
  if (rules->variant->deck[DCB_CARD_FORCE] > 0)
    dcb_inspect_forces (inspection);
  if (settings->draw && settings->deal > settings->table && rules->deck_size == settings->players * settings->deal)
    dcb_warn (inspection, "draw", g_strdup (_ ("The whole deck is dealt, so there is no stock to draw from")),
              g_strdup (_ ("Turn drawing off")))
        ->settings.draw = FALSE;
}

static void
check_idle_cards (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  int deal = MIN (dcb_setting_find ("deal")->standard, rules->deck_size / rules->settings.players), own = 0;
  DcbVariant *fix;

  DCB_FOR_EACH_OWN_CARD (card, rules->variant)
    own += rules->variant->deck[card];
  if (own > 0 && deal > 0)
    {
      fix = dcb_warn (inspection, "table",
                      g_strdup (_ ("With no cards on the table, the variant’s own cards can never be played")),
                      g_strdup (_ ("Play with cards")));
      fix->settings.deal = rules->settings.deal > 0 ? rules->settings.deal : deal;
      fix->settings.table = MIN (dcb_setting_find ("table")->standard, fix->settings.deal);
    }
  else if (rules->settings.deal > 0)
    dcb_warn (inspection, "deal", g_strdup (_ ("Cards are dealt, but with none on the table they can never be played")),
              g_strdup (_ ("Deal no cards")))
        ->settings.deal = 0;
}

GPtrArray *
dcb_variant_warnings (const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  DcbInspection inspection = { dcb_problems_new (), variant, rules };

  if (rules == NULL)
    return inspection.warnings;
  if (!rules->settings.teams && rules->settings.players > 2 && rules->n_boxes < rules->settings.players)
    dcb_problems_add (inspection.warnings, "players", g_strdup (_ ("There are more players than boxes")));
  check_values (&inspection);
  check_score (&inspection);
  check_opening (&inspection);
  (dcb_rules_have_cards (rules) ? check_card_play : check_idle_cards) (&inspection);
  check_starting_lines (&inspection);
  return inspection.warnings;
}
