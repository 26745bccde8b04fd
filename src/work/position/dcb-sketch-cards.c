/* A sketch's turn and cards. */
#include "dcb-sketch-private.h"

#include "dcb-under-way.h"
#include "dcb-verdict.h"

/* The discards that the rest of the position speaks for. */
static void
count_implied (const DcbSetup *setup, const DcbRules *rules, int implied[DCB_MAX_KINDS])
{
  const DcbStart *start = &setup->start;
  int spent = 0;

  memset (implied, 0, DCB_MAX_KINDS * sizeof *implied);
  implied[DCB_CARD_FORCE] = start->turn.backed;
  for (int i = 0; i < start->turn.n_played; i++)
    implied[start->turn.played[i]]++;
  for (int seat = 0; seat < rules->settings.players && rules->settings.dealing == DCB_DEALING_EQUAL_FORCE; seat++)
    spent += start->spent.forces[seat];
  implied[DCB_CARD_FORCE] = MAX (implied[DCB_CARD_FORCE], spent);
}

static void
count_other_discards (const DcbSetup *setup, const DcbRules *rules, guint8 others[DCB_MAX_KINDS])
{
  int implied[DCB_MAX_KINDS];

  count_implied (setup, rules, implied);
  for (int card = 0; card < DCB_MAX_KINDS; card++)
    others[card] = MAX (setup->start.spent.discards[card] - implied[card], 0);
}

/* In an equal deal, the forces that a seat lacks and cannot have unseen are spent. */
static int
forces_spent (const DcbSetup *setup, const DcbRules *rules, int seat)
{
  const DcbStartSpent *spent = &setup->start.spent;
  guint8 hand[DCB_MAX_KINDS + 1];
  int forces = spent->forces[seat];
  int lacking;

  dcb_setup_count_hand (setup, rules, seat, hand);
  lacking = rules->equal_forces - hand[DCB_CARD_FORCE] - (dcb_setup_count_forces_shown (setup, rules, seat) - forces);
  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE)
    forces = CLAMP (forces, lacking - hand[DCB_CARD_UNKNOWN], lacking);
  return CLAMP (forces, 0, spent->from_deal[seat] + spent->from_stock);
}

/* After any change of cards: makes the discards those others, by kind, and the ones that the position implies. */
static void
settle_discards (DcbSetup *setup, const DcbRules *rules, const guint8 *others)
{
  DcbStartSpent *spent = &setup->start.spent;
  int implied[DCB_MAX_KINDS];
  int forces;

  for (int seat = 0; seat < rules->settings.players; seat++)
    spent->forces[seat] = forces_spent (setup, rules, seat);
  count_implied (setup, rules, implied);
  for (int card = 0; card < DCB_MAX_KINDS; card++)
    spent->discards[card] = MIN (others[card] + implied[card], G_MAXUINT8);
  forces = spent->discards[DCB_CARD_FORCE];
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      spent->forces[seat] = MIN (spent->forces[seat], forces);
      forces -= spent->forces[seat];
    }
}

void
dcb_sketch_blank (DcbSetup *setup, const DcbRules *rules)
{
  dcb_setup_deal_unknown (setup, rules);
  dcb_setup_set_round (setup, rules, 0, 0, dcb_rules_have_cards (rules));
  for (int seat = 0; seat < rules->settings.players; seat++)
    dcb_setup_lay_cards (setup, rules, seat, NULL, 0, NULL, 0);
  dcb_setup_lay_stock (setup, rules, NULL, 0);
  settle_discards (setup, rules, (guint8[DCB_MAX_KINDS]){ 0 });
}

static DcbSketchTurn
get_turn (const DcbSetup *setup, const DcbRules *rules)
{
  const DcbStart *start = &setup->start;
  DcbSketchTurn turn = { setup->first,
                         dcb_setup_starter (setup, rules),
                         dcb_setup_first_round_is_over (setup, rules),
                         start->turn.claimed,
                         start->turn.backed,
                         start->turn.shielded };

  memcpy (turn.head_start, start->head_start, sizeof turn.head_start);
  return turn;
}

/* Leaves out what cannot matter under these rules, and so has no control. */
static void
set_turn (DcbSetup *setup, const DcbRules *rules, const DcbSketchTurn *turn)
{
  DcbStart *start = &setup->start;
  int first = turn->first % rules->settings.players;
  gboolean over = turn->first_round_over && dcb_rules_have_cards (rules);
  gboolean starter_counts = rules->settings.komi != 0 || (dcb_rules_have_cards (rules) && !over);
  guint8 others[DCB_MAX_KINDS];

  count_other_discards (setup, rules, others);
  dcb_setup_set_round (setup, rules, first, starter_counts ? turn->starter % rules->settings.players : first, over);
  start->turn.claimed =
      start->turn.n_played > 0 || dcb_rules_count_turn_boxes (rules) ? MIN (turn->claimed, rules->n_boxes) : 0;
  start->turn.backed = turn->backed && start->turn.n_played > 0;
  start->turn.shielded = rules->traits.effects != 0 ? turn->shielded & dcb_rules_all_seats (rules) & ~(1U << first) : 0;
  memcpy (start->head_start, turn->head_start, rules->settings.players * sizeof (int));
  settle_discards (setup, rules, others);
}

DcbSketchTurn
dcb_sketch_get_turn (DcbSketch *self)
{
  return get_turn (&dcb_sketch_get_game (self)->setup, dcb_sketch_get_game (self)->rules);
}

void
dcb_sketch_set_turn (DcbSketch *self, const DcbSketchTurn *turn)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  DcbSetup setup = game->setup;

  set_turn (&setup, game->rules, turn);
  dcb_sketch_commit (self, game->rules, &setup);
}

static void
fill (DcbHeap *heap, const DcbCard *cards, int count, int most)
{
  heap->count = count;
  heap->most = most;
  memcpy (heap->cards, cards, count);
}

static void
get_heap (const DcbSetup *setup, const DcbRules *rules, DcbHeapKind kind, int seat, DcbHeap *heap)
{
  const DcbSettings *settings = &rules->settings;
  guint8 others[DCB_MAX_KINDS];

  heap->count = 0;
  if (kind == DCB_HEAP_TABLE)
    fill (heap, setup->reveal[seat], dcb_setup_count_table (setup, rules, seat), settings->table);
  else if (kind == DCB_HEAP_PLAYED)
    fill (heap, setup->start.turn.played, setup->start.turn.n_played, MIN (settings->max_play, settings->table));
  else if (kind == DCB_HEAP_STOCK)
    fill (heap, setup->stock, setup->n_stock, setup->n_stock + setup->start.spent.from_stock);
  else if (kind == DCB_HEAP_HAND)
    {
      heap->count = dcb_setup_list_hand (setup, rules, seat, heap->cards);
      heap->most = settings->deal - settings->table;
    }
  else
    {
      count_other_discards (setup, rules, others);
      for (int card = 0; card < rules->n_kinds; card++)
        for (int copy = 0; copy < others[card] && heap->count < DCB_MAX_DECK; copy++)
          heap->cards[heap->count++] = card;
      heap->most = rules->deck_size;
    }
  if (!dcb_rules_have_cards (rules))
    heap->most = 0;
}

static void
set_heap (DcbSetup *setup, const DcbRules *rules, DcbHeapKind kind, int seat, const DcbCard *cards, int count)
{
  DcbStartTurn *turn = &setup->start.turn;
  guint8 others[DCB_MAX_KINDS];
  DcbHeap kept;

  count_other_discards (setup, rules, others);
  get_heap (setup, rules, kind == DCB_HEAP_TABLE ? DCB_HEAP_HAND : DCB_HEAP_TABLE, seat, &kept);
  if (kind == DCB_HEAP_TABLE)
    dcb_setup_lay_cards (setup, rules, seat, cards, count, kept.cards, kept.count);
  else if (kind == DCB_HEAP_HAND)
    dcb_setup_lay_cards (setup, rules, seat, kept.cards, kept.count, cards, count);
  else if (kind == DCB_HEAP_STOCK)
    dcb_setup_lay_stock (setup, rules, cards, count);
  else if (kind == DCB_HEAP_PLAYED)
    {
      memcpy (turn->played, cards, count);
      turn->n_played = count;
      turn->backed &= count > 0;
      turn->second_line = FALSE;
      if (count == 0 && !dcb_rules_count_turn_boxes (rules))
        turn->claimed = 0;
    }
  else
    {
      memset (others, 0, sizeof others);
      for (int i = 0; i < count; i++)
        others[cards[i]] = MIN (others[cards[i]] + 1, G_MAXUINT8);
    }
  settle_discards (setup, rules, others);
}

void
dcb_sketch_get_heap (DcbSketch *self, DcbHeapKind kind, int seat, DcbHeap *heap)
{
  get_heap (&dcb_sketch_get_game (self)->setup, dcb_sketch_get_game (self)->rules, kind, seat, heap);
}

void
dcb_sketch_set_heap (DcbSketch *self, DcbHeapKind kind, int seat, const DcbCard *cards, int count)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  DcbSetup setup = game->setup;

  set_heap (&setup, game->rules, kind, seat, cards, count);
  dcb_sketch_commit (self, game->rules, &setup);
}

/* Cards go by id, since variants number their own cards differently. */
static void
carry_heap (DcbSetup *setup, const DcbRules *rules, const DcbGame *from, DcbHeapKind kind, int seat)
{
  DcbHeap old, heap;

  get_heap (&from->setup, from->rules, kind, seat, &old);
  get_heap (setup, rules, kind, seat, &heap);
  for (int i = 0; i < old.count && heap.count < heap.most; i++)
    {
      int card = dcb_variant_find_card (rules->variant, dcb_variant_card_id (from->rules->variant, old.cards[i]));

      if (card == DCB_CARD_UNKNOWN || (card >= 0 && rules->variant->deck[card] > 0))
        heap.cards[heap.count++] = card;
    }
  set_heap (setup, rules, kind, seat, heap.cards, heap.count);
}

void
dcb_sketch_carry_cards (DcbSetup *setup, const DcbRules *rules, const DcbGame *from)
{
  DcbSketchTurn turn = get_turn (&from->setup, from->rules);
  int seats = MIN (rules->settings.players, from->rules->settings.players);

  for (int kind = 0; kind < DCB_HEAP_KINDS; kind++)
    for (int seat = 0; seat < (kind <= DCB_HEAP_HAND ? seats : 1); seat++)
      carry_heap (setup, rules, from, kind, seat);
  turn.first_round_over |= !dcb_rules_have_cards (from->rules);
  set_turn (setup, rules, &turn);
}
