#include "dcb-sandbox.h"

#include <glib/gi18n.h>

#include "dcb-reasons.h"

enum
{
  SCATTERED_BOXES = 2,
  SCATTERED_SHARE = 4 /* one line in so many */
};

static void
drop_plays (DcbSandbox *sandbox)
{
  int kept = 0;

  for (int i = 0; i < sandbox->n_steps; i++)
    if (sandbox->steps[i].kind == DCB_MOVE_LINE)
      sandbox->steps[kept++] = sandbox->steps[i];
  sandbox->n_steps = kept;
}

void
dcb_sandbox_add (DcbSandbox *sandbox, const DcbRules *rules, const DcbMove *move)
{
  if (sandbox->n_kinds != rules->n_kinds)
    drop_plays (sandbox);
  sandbox->n_kinds = rules->n_kinds;
  if (sandbox->n_steps < DCB_SANDBOX_STEPS)
    sandbox->steps[sandbox->n_steps++] =
        move->kind == DCB_MOVE_LINE
            ? dcb_move_line (dcb_grid_move_line (&rules->board.grid, move->line, &dcb_largest_grid))
            : *move;
}

/* With nothing dealt and nothing to end the game early. */
static DcbRules *
relax (const DcbRules *rules)
{
  g_autoptr (DcbVariant) plain = dcb_variant_copy (rules->variant);

  plain->settings.deal = plain->settings.table = plain->settings.race = 0;
  plain->settings.sacrifice = TRUE;
  return dcb_rules_new (plain, NULL);
}

/* A card on every table, and the first round behind them, make each turn stop at its cards step. */
static void
lay_tables (DcbPosition *position)
{
  position->turns = position->rules->settings.players;
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    position->seats[seat] = (DcbSeatCards){ .n_table = 1 };
}

static void
go_to_cards_step (DcbPosition *position)
{
  int players = position->rules->settings.players;

  if (position->step == DCB_STEP_LINE)
    position->turn = (position->turn + players - 1) % players;
  position->step = DCB_STEP_CARDS;
}

static gboolean
draw (DcbPosition *position, DcbLine line)
{
  const DcbBoard *board = &position->rules->board;
  DcbMove move = dcb_move_line (dcb_grid_move_line (&dcb_largest_grid, line, &board->grid)), pass = dcb_move_pass ();

  if (move.line == DCB_NO_LINE || !dcb_lines_has (&board->lines, move.line) ||
      dcb_lines_has (&position->drawn, move.line))
    return FALSE;
  if (position->step == DCB_STEP_CARDS)
    dcb_position_apply (position, &pass);
  dcb_position_apply (position, &move);
  return TRUE;
}

static void
play_cards (DcbPosition *position, const DcbMove *play)
{
  DcbSeatCards *owner;

  go_to_cards_step (position);
  owner = &position->seats[dcb_position_table_owner (position)];
  memcpy (owner->table, play->cards, sizeof owner->table);
  owner->n_table = play->n_cards;
  position->seats[position->turn].hand[DCB_CARD_FORCE] = position->seats[position->turn].n_hand = play->backed;
  dcb_position_apply (position, play);
  lay_tables (position);
}

/* Returns the index of the last step that took effect, or 0. */
static int
replay (const DcbSandbox *sandbox, const DcbRules *rules, DcbPosition *position)
{
  g_autoptr (DcbRules) relaxed = relax (rules);
  DcbSetup setup;
  int last = 0;

  dcb_setup_deal_unknown (&setup, relaxed);
  dcb_position_start (position, relaxed, &setup);
  lay_tables (position);
  for (int i = 0; i < sandbox->n_steps && position->step != DCB_STEP_OVER; i++)
    {
      const DcbMove *step = &sandbox->steps[i];
      gboolean plays = step->kind == DCB_MOVE_PLAY && sandbox->n_kinds == rules->n_kinds;

      if (plays)
        play_cards (position, step);
      if (plays || (step->kind == DCB_MOVE_LINE && draw (position, step->line)))
        last = i;
    }
  position->rules = rules;
  position->stock = NULL;
  return last;
}

void
dcb_sandbox_take_back (DcbSandbox *sandbox, const DcbRules *rules)
{
  DcbPosition position;

  sandbox->n_steps = replay (sandbox, rules, &position);
}

void
dcb_sandbox_view (const DcbSandbox *sandbox, const DcbRules *rules, DcbView *view)
{
  DcbPosition position;

  replay (sandbox, rules, &position);
  if (position.step == DCB_STEP_CARDS)
    position.claimed = 0;
  if (position.set.play.n_cards == 0)
    go_to_cards_step (&position);
  dcb_view_init (view, &position, DCB_EYES_PUBLIC);
}

static void
scatter_line (DcbSandbox *sandbox, const DcbRules *rules, DcbLines *drawn, DcbLine line)
{
  DcbMove move = dcb_move_line (line);

  if (line == DCB_NO_LINE || dcb_lines_has (drawn, line))
    return;
  dcb_lines_add (drawn, line);
  dcb_sandbox_add (sandbox, rules, &move);
}

static DcbLine
any_line (const DcbLines *lines, int words, DcbRandom *random)
{
  return dcb_lines_nth (lines, dcb_random_below (random, dcb_lines_count (lines, words)), words);
}

/* Whoever closes one untouched box draws the first side of the next, so the other player closes that. */
static void
scatter_box (DcbSandbox *sandbox, const DcbRules *rules, DcbLines *drawn, DcbRandom *random)
{
  int words = dcb_rules_words (rules), wanted;
  DcbBoxes untouched;
  DcbLine sides[4];

  dcb_board_boxes_with (&rules->board, drawn, 0, &untouched, words);
  wanted = dcb_random_below (random, dcb_boxes_count (&untouched, words));
  DCB_FOR_EACH_BOX (box, &untouched, words)
    if (wanted-- == 0)
      {
        dcb_grid_box_sides (&rules->board.grid, box, sides);
        for (int i = 0; i < 4; i++)
          scatter_line (sandbox, rules, drawn, sides[i]);
      }
}

void
dcb_sandbox_scatter (DcbSandbox *sandbox, const DcbRules *rules, guint64 seed)
{
  DcbRandom random = dcb_random_stream (seed, 0);
  DcbLines drawn = rules->board.starting, safe;
  int words = dcb_rules_words (rules), lines = MAX (2, rules->n_lines / SCATTERED_SHARE);

  sandbox->n_steps = 0;
  for (int i = 0; i < SCATTERED_BOXES && sandbox->n_steps + 4 < lines; i++)
    scatter_box (sandbox, rules, &drawn, &random);
  for (int i = sandbox->n_steps; i < lines; i++)
    {
      dcb_board_safe_lines (&rules->board, &drawn, &safe, words);
      scatter_line (sandbox, rules, &drawn, any_line (&safe, words, &random));
    }
}

int
dcb_sandbox_drawer (const DcbView *view)
{
  const DcbPosition *known = &view->known;

  return known->step == DCB_STEP_LINE ? known->turn : dcb_rules_next_seat (known->rules, known->turn);
}

char *
dcb_sandbox_explain_turn (const DcbView *view, const char *drawer)
{
  const DcbPosition *known = &view->known;
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int cap = dcb_position_cap (known), left = dcb_lines_count (&known->permitted, known->rules->words);

  if (known->set.play.n_cards > 0)
    {
      g_autofree char *cards = dcb_rules_list_play (known->rules, &known->set.play);

      g_ptr_array_add (sentences, g_strdup_printf (_ ("Played: %s."), cards));
    }
  if (known->set.binds)
    g_ptr_array_add (sentences,
                     g_strdup_printf (ngettext ("%s is left %d line.", "%s is left %d lines.", left), drawer, left));
  if (known->set.cap > 0 || (cap > 0 && known->claimed > 0))
    g_ptr_array_add (sentences, g_strdup_printf (ngettext ("%s has won %d of %d box this turn.",
                                                           "%s has won %d of %d boxes this turn.", cap),
                                                 drawer, known->claimed, cap));
  if (known->set.owes_line)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("%s owes a second line."), drawer));
  if (known->set.play.n_cards > 0 && known->shielded >> known->set.seat & 1)
    g_ptr_array_add (sentences, g_strdup (_ ("Draw on, and try cards against the shield.")));
  return sentences->len > 0 ? g_strjoinv (" ", (char **) sentences->pdata) : NULL;
}

gboolean
dcb_sandbox_play (DcbMove *play, const DcbRules *rules, const DcbCard *cards, int count)
{
  int most = CLAMP (rules->settings.table, 1, rules->settings.max_play);
  gboolean from_hand = count == most + 1 && rules->settings.deal > rules->settings.table;

  *play = (DcbMove){ .kind = DCB_MOVE_PLAY };
  for (int i = 0; i < count; i++)
    if (from_hand && !play->backed && cards[i] == DCB_CARD_FORCE)
      play->backed = TRUE;
    else if (play->n_cards < most)
      play->cards[play->n_cards++] = cards[i];
    else
      return FALSE;
  return play->n_cards > 0;
}
