/* What a play, a pass or a refill is for. */
#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-purpose.h"
#include "dcb-reasons.h"
#include "dcb-verdict.h"

enum
{
  FEW_SAFE_LINES = 14 /* among more, a limit hardly presses its target */
};

static const char *
card_name (const DcbPosition *position, DcbCard card)
{
  return dcb_variant_card_name (position->rules->variant, card);
}

static const DcbSeatCards *
table_of (const DcbPosition *position)
{
  return &position->seats[dcb_position_table_owner (position)];
}

static int
count_copies (const DcbSeatCards *cards, DcbCard card)
{
  int count = 0;

  for (int i = 0; i < cards->n_table; i++)
    count += cards->table[i] == card;
  return count;
}

static void
add_effects (GString *text, const DcbRules *rules, const DcbMove *play)
{
  DcbPlayEffects effects = dcb_play_effects (rules, play);

  if (effects.cap > 0)
    dcb_add_sentence (text, g_strdup_printf (ngettext ("The next player’s turn ends after %d box.",
                                                       "The next player’s turn ends after %d boxes.", effects.cap),
                                             effects.cap));
  if (effects.owes_line)
    dcb_add_sentence (text, g_strdup (_ ("The next player has to draw one line more.")));
  if (effects.shields)
    dcb_add_sentence (text, g_strdup (_ ("The shield holds off all cards until the next turn.")));
}

/* NULL for a set that hardly troubles its target. */
static char *
describe_pressure (const DcbPosition *position, const DcbPlayFacts *facts)
{
  const DcbRules *rules = position->rules;

  if (facts->bars && facts->must_open > 0)
    return g_strdup_printf (ngettext ("The next player is kept from the %d open box, and has to open at least %d more.",
                                      "The next player is kept from the %d boxes that lie open, and has to open at "
                                      "least %d more.",
                                      facts->open),
                            facts->open, facts->must_open);
  if (facts->bars)
    return g_strdup_printf (ngettext ("The next player is kept from the %d open box.",
                                      "The next player is kept from the %d boxes that lie open.", facts->open),
                            facts->open);
  if (facts->must_take && rules->settings.surrender == DCB_SURRENDER_FORFEIT)
    return g_strdup (_ ("The next player has to complete a box, and forfeits it."));
  if (facts->must_take)
    return g_strdup (_ ("The next player has to complete a box."));
  if (facts->open > 0)
    return facts->haul >= facts->open
               ? NULL
               : g_strdup_printf (ngettext ("The next player can take only %d of the %d open box.",
                                            "The next player can take only %d of the %d open boxes.", facts->open),
                                  facts->haul, facts->open);
  if (facts->must_open > 0)
    return g_strdup_printf (ngettext ("The next player has to open %d box or more.",
                                      "The next player has to open %d boxes or more.", facts->must_open),
                            facts->must_open);
  if (facts->safe_left < facts->safe && facts->safe <= FEW_SAFE_LINES)
    return g_strdup_printf (ngettext ("The next player is left %d of the %d safe line.",
                                      "The next player is left %d of the %d safe lines.", facts->safe),
                            facts->safe_left, facts->safe);
  return NULL;
}

/* The position is at the refill. 0 unless the card guards more than any that is on the table. */
static int
count_newly_guarded (const DcbPosition *position, DcbCard card)
{
  int guarded = position->rules->traits.all_welcome ? dcb_longest_guarded (position, card) : 0;

  for (int i = 0; i < table_of (position)->n_table && guarded > 0; i++)
    if (dcb_longest_guarded (position, table_of (position)->table[i]) >= guarded)
      return 0;
  return guarded >= DCB_LONG_CHAIN ? guarded : 0;
}

static char *
describe_exchange (const DcbPosition *position, const DcbMove *play, const DcbMove *refill)
{
  const char *leaving = card_name (position, play->cards[0]), *coming;
  DcbPosition next = *position;
  int guarded;

  if (refill == NULL)
    return table_of (position)->n_hand > 0 ? g_strdup (_ ("It lets a card come up from the hand.")) : NULL;
  coming = card_name (position, refill->cards[0]);
  dcb_position_apply (&next, play);
  guarded = count_newly_guarded (&next, refill->cards[0]);
  if (guarded > 0)
    return g_strdup_printf (ngettext ("The play brings up %s from the hand, which could guard a chain of %d box.",
                                      "The play brings up %s from the hand, which could guard a chain of %d boxes.",
                                      guarded),
                            coming, guarded);
  if (play->n_cards == 1 && dcb_position_card_is_spent (position, play->cards[0]))
    return g_strdup_printf (_ ("%s can never stand again, and %s comes up from the hand in its place."), leaving,
                            coming);
  if (play->n_cards == 1 && count_copies (table_of (position), play->cards[0]) > 1)
    return g_strdup_printf (_ ("One %s on the table is enough, and %s comes up from the hand."), leaving, coming);
  if (play->n_cards == 1 && play->cards[0] == refill->cards[0])
    return g_strdup_printf (_ ("It costs nothing from the table, since another %s comes up from the hand."), coming);
  return g_strdup_printf (_ ("The play brings up %s from the hand."), coming);
}

static char *
describe_forces_left (const DcbPosition *position, int spent)
{
  int own = dcb_count_own_forces (position, position->turn);

  if (own <= 0 || !dcb_rivals_lack_forces (position, position->turn))
    return NULL;
  if (own > spent)
    return g_strdup (_ ("No opponent has a Force left, so this side holds the last one."));
  return g_strdup (_ ("No opponent has a Force left to answer with."));
}

/* The fewest Forces from the hand with which a set leaves the next player fewer boxes than that; -1 if none does. */
static int
find_defence (const DcbPosition *position, int haul)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = dcb_position_list_moves (position, moves), least = -1;

  for (int i = 0; i < count && least != 0; i++)
    {
      DcbPlayFacts facts;

      dcb_play_facts_init (&facts, position, &moves[i]);
      least = facts.haul < haul ? moves[i].backed : least;
    }
  return least;
}

static char *
describe_concession (const DcbPosition *position, int haul)
{
  int defence = find_defence (position, haul);

  if (defence < 0)
    return g_strdup (_ ("No set can keep the next player from the boxes that are open."));
  if (defence > 0 && position->seats[position->turn].hand[DCB_CARD_FORCE] == 0)
    return g_strdup (_ ("Without a Force from the hand, no set can keep the next player from the open boxes."));
  return g_strdup_printf (ngettext ("It lets %d box go, and keeps the cards for when they can do more.",
                                    "It lets %d boxes go, and keeps the cards for when they can do more.", haul),
                          haul);
}

static char *
describe_pass (const DcbPosition *position, const DcbPlayFacts *facts)
{
  int forces = dcb_count_own_forces (position, position->turn);

  if (position->shielded >> dcb_rules_next_seat (position->rules, position->turn) & 1)
    return g_strdup (_ ("The next player is shielded, so cards would have no effect."));
  if (facts->haul > 0 && position->rules->traits.all_welcome)
    return describe_concession (position, facts->haul);
  if (forces == 1)
    return g_strdup (_ ("It keeps the table as it is, and the one Force for later."));
  return g_strdup (_ ("It keeps the cards for when they can change the score."));
}

static char *
describe_play (const DcbPosition *position, const DcbMove *play, const DcbMove *sequel)
{
  GString *text = g_string_new (NULL);
  DcbPlayFacts facts;

  dcb_play_facts_init (&facts, position, play);
  if (play->kind == DCB_MOVE_PASS)
    dcb_add_sentence (text, describe_pass (position, &facts));
  else if (facts.verdict == DCB_VERDICT_STANDS)
    {
      dcb_add_sentence (text, dcb_play_restricts (position->rules, play) ? describe_pressure (position, &facts) : NULL);
      add_effects (text, position->rules, play);
    }
  /* Steering the safe lines is seldom the whole point. */
  if (text->len == 0 || (sequel != NULL && facts.open == 0 && facts.safe_left > 0 && facts.safe_left < facts.safe))
    dcb_add_sentence (text, describe_exchange (position, play, sequel));
  if (text->len == 0 && facts.verdict != DCB_VERDICT_STANDS)
    dcb_add_sentence (text, g_strdup (_ ("It has no effect, and only clears the table.")));
  if (text->len == 0)
    dcb_add_sentence (text,
                      g_strdup_printf (ngettext ("The next player is left with %d line.",
                                                 "The next player is left with %d lines to choose from.", facts.lines),
                                       facts.lines));
  if (facts.forces > 0 || facts.open > 0)
    dcb_add_sentence (text, describe_forces_left (position, facts.forces));
  return g_string_free (text, FALSE);
}

static char *
describe_refill (const DcbPosition *position, DcbCard card)
{
  const DcbRules *rules = position->rules;
  int guarded = count_newly_guarded (position, card), lines;
  DcbLines left = { 0 };

  if (card == DCB_CARD_FORCE && table_of (position)->n_hand == table_of (position)->hand[DCB_CARD_FORCE])
    return g_strdup (_ ("The hand holds nothing else."));
  if (card == DCB_CARD_FORCE)
    return g_strdup (table_of (position)->hand[DCB_CARD_FORCE] > 1 && !dcb_forces_compel (rules, 1)
                         ? _ ("With another from the hand behind it, it threatens a Double Force.")
                         : _ ("On the table it is a threat that the next player has to reckon with."));
  if (guarded > 0)
    return g_strdup_printf (ngettext ("It could guard a chain of %d box, which no other card on the table can.",
                                      "It could guard a chain of %d boxes, which no other card on the table can.",
                                      guarded),
                            guarded);
  if (!dcb_kinds_have (rules->traits.limits, card))
    return dcb_rules_explain_card (rules, card);
  dcb_position_card_lines (position, card, dcb_rules_next_seat (rules, position->turn), &left);
  lines = dcb_lines_count (&left, rules->words);
  return g_strdup_printf (ngettext ("As the board stands, it would allow %d of the %d line that is left.",
                                    "As the board stands, it would allow %d of the %d lines that are left.",
                                    position->lines_left),
                          lines, position->lines_left);
}

char *
dcb_describe_purpose (const DcbPosition *position, const DcbMove *move, const DcbMove *sequel)
{
  if (move->kind == DCB_MOVE_LINE)
    return dcb_describe_line (position, move->line, sequel);
  if (move->kind == DCB_MOVE_REFILL)
    return describe_refill (position, move->cards[0]);
  return describe_play (position, move, sequel);
}
