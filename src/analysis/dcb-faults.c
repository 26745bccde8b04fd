/* What is wrong with a move, as far as it shows on the board and the table. */
#include <glib/gi18n.h>

#include "dcb-explain.h"
#include "dcb-facts.h"
#include "dcb-reasons.h"

static char *
fault_claim (const DcbPosition *known, const DcbLineFacts *made, const DcbLineFacts *better)
{
  int sign = dcb_rules_sign (known->rules);

  if (better->deed == DCB_DEED_DOUBLE_DEAL && dcb_control_decides (known) && better->safe_after == 0)
    return g_strdup (_ ("Taking every box gives up control: the taker has to open what comes next."));
  if (known->set.forfeits)
    return NULL;
  if (sign * made->points < MIN (sign * better->points, 0))
    return g_strdup (_ ("It completes a box that does harm."));
  if (better->deed == DCB_DEED_TAKES && made->haul < better->haul)
    return g_strdup_printf (ngettext ("Starting here takes only %d box in this turn.",
                                      "Starting here takes only %d boxes in this turn.", made->haul),
                            made->haul);
  if (better->deed == DCB_DEED_TAKES && dcb_control_decides (known) && made->open > 2)
    return g_strdup (_ ("It takes the boxes in the wrong order."));
  return NULL;
}

static char *
name_gift (const DcbLineFacts *made)
{
  if (made->deed == DCB_DEED_OPENS_BOX)
    return g_strdup (_ ("It gives a box its third side."));
  if (made->deed == DCB_DEED_OPENS_LOOP)
    return g_strdup_printf (ngettext ("It opens a loop of %d box.", "It opens a loop of %d boxes.", made->opens),
                            made->opens);
  return g_strdup_printf (ngettext ("It opens a chain of %d box.", "It opens a chain of %d boxes.", made->opens),
                          made->opens);
}

static char *
fault_gift (const DcbPosition *known, const DcbLineFacts *made, const DcbLineFacts *better)
{
  const DcbRules *rules = known->rules;
  int sign = dcb_rules_sign (rules);

  if (made->deed == DCB_DEED_HALF_HEARTED && better->deed == DCB_DEED_HARD_HEARTED)
    return g_strdup (_ ("It is a half-hearted handout: opened at an end, the pair can be handed back."));
  if (!rules->traits.even_worth && sign * made->gift_points > MAX (sign * better->gift_points, 0))
    return g_strdup_printf (ngettext ("It opens boxes that are worth %d point.",
                                      "It opens boxes that are worth %d points.", ABS (made->gift_points)),
                            made->gift_points);
  if (!rules->traits.all_welcome || made->opens == better->opens)
    return NULL;
  if (made->next_cap > 0 && made->next_cap < made->opens)
    return g_strdup_printf (ngettext ("It opens %d boxes, of which the next turn can take %d box.",
                                      "It opens %d boxes, of which the next turn can take %d boxes.", made->next_cap),
                            made->opens, made->next_cap);
  if (better->deed == DCB_DEED_SAFE && made->opens > 1)
    return g_strdup_printf (ngettext ("It opens %d box without need.", "It opens %d boxes without need.", made->opens),
                            made->opens);
  return name_gift (made);
}

static char *
fault_line (const DcbPosition *known, DcbLine line, DcbLine better_line)
{
  DcbLineFacts made, better;

  dcb_line_facts_init (&made, known, line);
  dcb_line_facts_init (&better, known, better_line);
  if (made.deed == DCB_DEED_TAKES)
    return fault_claim (known, &made, &better);
  if (made.deed == DCB_DEED_DOUBLE_DEAL && better.deed == DCB_DEED_TAKES)
    return g_strdup_printf (ngettext ("The double deal gives up %d box, and the move is not worth that here.",
                                      "The double deal gives up %d boxes, and the move is not worth that here.",
                                      made.open),
                            made.open);
  if (made.deed == DCB_DEED_DECLINES && better.deed == DCB_DEED_TAKES)
    return g_strdup_printf (ngettext ("It leaves %d open box untaken.", "It leaves %d open boxes untaken.", made.open),
                            made.open);
  if (made.opens > 0)
    return fault_gift (known, &made, &better);
  if (made.deed == DCB_DEED_SAFE && made.open == 0 && made.safe_after <= 4 && made.safe_after > 0 &&
      better.safe_after == 0 && known->rules->traits.all_welcome)
    return g_strdup_printf (ngettext ("It leaves the next player %d safe line.",
                                      "It leaves the next player %d safe lines.", made.safe_after),
                            made.safe_after);
  if (made.deed == DCB_DEED_SAFE && made.longest_after > MAX (better.longest_after, DCB_LONG_CHAIN) &&
      known->rules->traits.plain_play)
    return g_strdup_printf (
        ngettext ("It lets a chain grow to %d box.", "It lets a chain grow to %d boxes.", made.longest_after),
        made.longest_after);
  return NULL;
}

static char *
fault_forces (const DcbPosition *known, const DcbPlayFacts *made, const DcbPlayFacts *better)
{
  gboolean last = dcb_count_own_forces (known, known->turn) == made->forces;

  if (made->forces <= better->forces)
    return NULL;
  if (made->bars && !better->bars)
    return g_strdup_printf (
        last ? ngettext ("It spends the last Force on only %d box.", "It spends the last Force on only %d boxes.",
                         made->open)
             : ngettext ("It spends a Force on only %d box.", "It spends a Force on only %d boxes.", made->open),
        made->open);
  return g_strdup (last ? _ ("It spends the last Force too soon.") : _ ("It spends a Force without need."));
}

static char *
fault_play (const DcbPosition *known, const DcbMove *play, const DcbMove *better_play)
{
  g_autofree char *cards = dcb_rules_list_play (known->rules, play);
  DcbPlayFacts made, better;

  dcb_play_facts_init (&made, known, play);
  dcb_play_facts_init (&better, known, better_play);
  if (made.verdict == DCB_VERDICT_UNBACKED)
    return g_strdup_printf (_ ("Without a Force, playing %s has no effect."), cards);
  if (made.verdict != DCB_VERDICT_STANDS && (better.verdict == DCB_VERDICT_STANDS || made.forces > 0))
    return g_strdup_printf (_ ("Playing %s has no effect here."), cards);
  if (made.bars && better.bars && made.must_open < better.must_open && made.forces <= better.forces)
    return g_strdup (_ ("It guards the open boxes, but leaves the next player a cheaper line."));
  if (made.haul > better.haul && known->rules->traits.all_welcome)
    return g_strdup_printf (
        ngettext ("It lets the next player take %d box.", "It lets the next player take %d boxes.", made.haul),
        made.haul);
  if (made.forces > better.forces)
    return fault_forces (known, &made, &better);
  if (made.must_open == 0 && better.must_open > 0 && made.open == 0)
    return g_strdup (_ ("It leaves the next player a safe line."));
  if (play->kind == DCB_MOVE_PLAY && better_play->kind == DCB_MOVE_PASS)
    return g_strdup_printf (_ ("It gives up %s for too little."), cards);
  return NULL;
}

static char *
fault_refill (const DcbPosition *known, DcbCard card)
{
  const DcbSeatCards *cards = &known->seats[dcb_position_chooser (known)];
  const char *name = dcb_variant_card_name (known->rules->variant, card);

  if (card == DCB_CARD_FORCE)
    return g_strdup (_ ("It shows a Force, which could back a set just as well from the hand."));
  if (dcb_position_card_is_spent (known, card))
    return g_strdup_printf (_ ("%s can never stand again."), name);
  if (memchr (cards->table, card, cards->n_table) != NULL)
    return g_strdup_printf (_ ("%s is on the table already."), name);
  return NULL;
}

char *
dcb_describe_fault (const DcbPosition *known, const DcbMove *move, const DcbMove *better)
{
  if (move->kind == DCB_MOVE_LINE)
    return fault_line (known, move->line, better->line);
  if (move->kind == DCB_MOVE_REFILL)
    return fault_refill (known, move->cards[0]);
  return fault_play (known, move, better);
}
