/* Finds what makes a variant unplayable, and how to mend it. */
#include "dcb-problems.h"

#include <glib/gi18n.h>

#include "dcb-board.h"

static void
problem_free (gpointer data)
{
  DcbProblem *problem = data;

  g_free (problem->key);
  g_free (problem->message);
  g_free (problem->fix_label);
  dcb_variant_free (problem->fix);
  g_free (problem);
}

GPtrArray *
dcb_problems_new (void)
{
  return g_ptr_array_new_with_free_func (problem_free);
}

DcbProblem *
dcb_problems_add (GPtrArray *problems, const char *key, char *message)
{
  DcbProblem *problem = g_new0 (DcbProblem, 1);

  problem->key = g_strdup (key);
  problem->message = message;
  g_ptr_array_add (problems, problem);
  return problem;
}

DcbVariant *
dcb_problem_offer_fix (DcbProblem *problem, const DcbVariant *variant, char *label)
{
  problem->fix_label = label;
  problem->fix = dcb_variant_copy (variant);
  return problem->fix;
}

void
dcb_problem_offer_playable (DcbProblem *problem, const DcbVariant *mended, char *label)
{
  g_autoptr (GPtrArray) errors = dcb_variant_errors (mended);

  if (errors->len == 0)
    dcb_problem_offer_fix (problem, mended, label);
  else
    g_free (label);
}

static void
check_ranges (GPtrArray *problems, const DcbVariant *variant)
{
  for (int i = 0; i < dcb_n_settings; i++)
    {
      const DcbSetting *setting = &dcb_settings[i];
      int value = dcb_setting_get (setting, &variant->settings);

      if (value < setting->least || value > setting->most)
        dcb_problems_add (problems, setting->key,
                          g_strdup_printf (_ ("%s must be from %d to %d, not %d"), setting->key, setting->least,
                                           setting->most, value));
    }
  for (int card = 0; card < variant->n_kinds; card++)
    if (variant->deck[card] < 0 || variant->deck[card] > DCB_MAX_COPIES)
      {
        g_autofree char *key = dcb_variant_card_key (variant, card);

        dcb_problems_add (
            problems, key,
            g_strdup_printf (_ ("%s must be from %d to %d, not %d"), key, 0, DCB_MAX_COPIES, variant->deck[card]));
      }
}

static void
check_values (GPtrArray *problems, const DcbVariant *variant)
{
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    if (ABS (variant->worth[box]) > DCB_MAX_WORTH)
      dcb_problems_add (problems, "worth",
                        g_strdup_printf (_ ("%s must be from %d to %d, not %d"), "points", -DCB_MAX_WORTH,
                                         DCB_MAX_WORTH, variant->worth[box]));
  DCB_FOR_EACH_OWN_CARD (card, variant)
    {
      const DcbCardParts *parts = &variant->own[card].parts;
      g_autofree char *key = dcb_variant_card_key (variant, card);

      if (dcb_effects[parts->effect].counts_boxes && (parts->boxes < 1 || parts->boxes > DCB_MAX_CAP))
        dcb_problems_add (
            problems, key,
            g_strdup_printf (_ ("%s must be from %d to %d, not %d"), "boxes", 1, DCB_MAX_CAP, parts->boxes));
    }
}

static void
check_board (GPtrArray *problems, const DcbVariant *variant)
{
  DcbBoard board;
  DcbBoxes complete;
  DcbProblem *problem;
  DcbVariant *fix;
  int box;

  dcb_board_init (&board, variant);
  if (dcb_boxes_count (&board.boxes, board.grid.words) == 0)
    {
      problem = dcb_problems_add (problems, "shape", g_strdup (_ ("Every box is cut out of the board")));
      dcb_problem_offer_fix (problem, variant, g_strdup (_ ("Put the boxes back")))->cut = (DcbBoxes){ 0 };
      return;
    }
  dcb_board_boxes_with (&board, &board.starting, 4, &complete, board.grid.words);
  box = dcb_bits_next (complete.word, board.grid.words, 0);
  if (box == DCB_NO_BOX)
    return;
  problem = dcb_problems_add (problems, variant->settings.start == DCB_START_EMPTY ? "shape" : "start",
                              g_strdup_printf (_ ("The starting lines already complete the box at %s"),
                                               dcb_grid_dot_name (&board.grid, box).text));
  fix = dcb_problem_offer_fix (problem, variant, g_strdup (_ ("Start with no lines")));
  fix->settings.start = DCB_START_EMPTY;
  fix->drawn = (DcbLines){ 0 };
}

/* The cards that a deal takes from its pile, and the size of that pile. Equal dealing sets the forces aside. */
static gboolean
deck_suffices (const DcbVariant *variant, int *needed, int *held)
{
  gboolean equal = variant->settings.dealing == DCB_DEALING_EQUAL_FORCE;

  *needed = variant->settings.players * (variant->settings.deal - (equal ? dcb_variant_equal_forces (variant) : 0));
  *held = dcb_variant_deck_size (variant) - (equal ? variant->deck[DCB_CARD_FORCE] : 0);
  return *needed <= *held;
}

static void
check_deck (GPtrArray *problems, const DcbVariant *variant)
{
  const DcbSettings *settings = &variant->settings;
  DcbProblem *problem;
  DcbVariant *fix;
  int needed, held, deal;

  if (deck_suffices (variant, &needed, &held))
    return;
  problem = dcb_problems_add (
      problems, "deal",
      g_strdup_printf (
          settings->dealing == DCB_DEALING_EQUAL_FORCE
              ? ngettext ("The deck is too small: an equal deal to %d players takes %d limit card, and it has %d",
                          "The deck is too small: an equal deal to %d players takes %d limit cards, and it has %d",
                          needed)
              : ngettext ("The deck is too small: a deal to %d players takes %d card, and it has %d",
                          "The deck is too small: a deal to %d players takes %d cards, and it has %d", needed),
          settings->players, needed, held));
  fix = dcb_problem_offer_fix (problem, variant, NULL);
  while (!deck_suffices (fix, &needed, &held))
    fix->settings.deal--;
  deal = fix->settings.deal;
  fix->settings.table = MIN (settings->table, deal);
  problem->fix_label = g_strdup_printf (ngettext ("Deal %d card instead", "Deal %d cards instead", deal), deal);
}

GPtrArray *
dcb_variant_errors (const DcbVariant *variant)
{
  const DcbSettings *settings = &variant->settings;
  GPtrArray *problems = dcb_problems_new ();
  DcbProblem *problem;

  check_ranges (problems, variant);
  check_values (problems, variant);
  if (problems->len > 0)
    return problems;
  check_board (problems, variant);
  if (settings->teams && settings->players != 4 && settings->players != 6)
    {
      int players = settings->players < 4 ? 4 : 6;

      problem = dcb_problems_add (problems, "teams",
                                  g_strdup_printf (_ ("Teams need 4 or 6 players, not %d"), settings->players));
      dcb_problem_offer_fix (problem, variant, g_strdup_printf (_ ("Seat %d players"), players))->settings.players =
          players;
    }
  if (settings->table > settings->deal)
    {
      problem = dcb_problems_add (
          problems, "table",
          g_strdup_printf (_ ("The table takes more cards (%d) than are dealt (%d)"), settings->table, settings->deal));
      dcb_problem_offer_fix (problem, variant, g_strdup_printf (_ ("Put %d on the table instead"), settings->deal))
          ->settings.table = settings->deal;
    }
  check_deck (problems, variant);
  return problems;
}
