/* What a line is for. */
#include <glib/gi18n.h>

#include "dcb-purpose.h"
#include "dcb-reasons.h"
#include "dcb-verdict.h"

enum
{
  FEW_SAFE_LINES = 12 /* from here on a player counts them */
};

static char *
describe_claim (const DcbPosition *position, const DcbLineFacts *facts)
{
  const DcbRules *rules = position->rules;
  DcbLines claims = { 0 };

  dcb_position_claims (position, &claims, rules->words);
  if (position->set.forfeits)
    return g_strdup (_ ("The cards make every line forfeit a box, and this is the way that hurts least."));
  if (facts->wins_race)
    return g_strdup (_ ("It wins the race."));
  if (dcb_rules_sign (rules) * facts->points <= 0)
    return g_strdup (dcb_lines_within (&position->legal, &claims, rules->words)
                         ? _ ("A box has to be completed, and this way should cost least.")
                         : _ ("Its box does no good, but is better taken now."));
  if (!rules->traits.even_worth)
    return g_strdup_printf (ngettext ("It scores %d point.", "It scores %d points.", ABS (facts->points)),
                            facts->points);
  if (facts->haul < facts->open)
    return g_strdup_printf (ngettext ("Of the %d boxes that lie open, this turn can take %d box, starting here.",
                                      "Of the %d boxes that lie open, this turn can take %d boxes, starting here.",
                                      facts->haul),
                            facts->open, facts->haul);
  if (facts->haul == facts->points)
    return g_strdup_printf (ngettext ("It wins %d box.", "It wins %d boxes.", facts->haul), facts->haul);
  return g_strdup_printf (ngettext ("It wins a box, and there is %d to take in all.",
                                    "It wins a box, and there are %d to take in all.", facts->haul),
                          facts->haul);
}

static char *
describe_double_deal (const DcbPosition *position, const DcbLineFacts *facts)
{
  if (dcb_control_decides (position) && facts->safe_after == 0)
    return g_strdup_printf (
        ngettext (
            "It is a double deal: it gives up the last %d box to keep control, since whoever takes it has to open "
            "what comes next.",
            "It is a double deal: it gives up the last %d boxes to keep control, since whoever takes them has to "
            "open what comes next.",
            facts->open),
        facts->open);
  return g_strdup_printf (
      ngettext ("It is a double deal: it gives up the last %d box, and whoever takes it has to move again.",
                "It is a double deal: it gives up the last %d boxes, and whoever takes them has to move again.",
                facts->open),
      facts->open);
}

static char *
describe_safe_line (const DcbPosition *position, const DcbLineFacts *facts)
{
  gboolean counts_chains = position->rules->traits.plain_play;

  if (facts->open > 0)
    return g_strdup (_ ("The cards put the open boxes out of reach, and this line adds none to them."));
  if (facts->safe_after == 0 && facts->ends_lines)
    return g_strdup (_ ("It is safe, and leaves the next player no safe line."));
  if (counts_chains && facts->long_after > facts->long_before && facts->long_after == 1)
    return g_strdup (_ ("It is safe, and makes the first long chain."));
  if (counts_chains && facts->long_after > facts->long_before)
    return g_strdup_printf (ngettext ("It is safe, and brings the count to %d long chain.",
                                      "It is safe, and brings the count to %d long chains.", facts->long_after),
                            facts->long_after);
  if (counts_chains && facts->long_after < facts->long_before && facts->longest_after > facts->longest_before)
    return g_strdup_printf (ngettext ("It is safe, and joins two long chains into one of %d box.",
                                      "It is safe, and joins two long chains into one of %d boxes.",
                                      facts->longest_after),
                            facts->longest_after);
  if (counts_chains && facts->longest_after > MAX (facts->longest_before, DCB_LONG_CHAIN))
    return g_strdup_printf (ngettext ("It is safe, and makes the longest chain %d box long.",
                                      "It is safe, and makes the longest chain %d boxes long.", facts->longest_after),
                            facts->longest_after);
  if (facts->safe_after > 0 && facts->safe_after <= FEW_SAFE_LINES)
    return g_strdup_printf (
        ngettext ("It is safe, and leaves %d safe line.", "It is safe, and leaves %d safe lines.", facts->safe_after),
        facts->safe_after);
  return g_strdup (_ ("It is safe, as it gives no box a third side."));
}

static gboolean
gives_least (const DcbPosition *position, const DcbLineFacts *facts)
{
  DCB_FOR_EACH_LINE (line, &position->legal, position->rules->words)
    if (dcb_count_opened (position, line) < facts->opens)
      return FALSE;
  return TRUE;
}

static char *
describe_house_gift (const DcbPosition *position, const DcbLineFacts *facts)
{
  const DcbRules *rules = position->rules;

  if (!facts->ends_lines)
    return g_strdup_printf (ngettext ("It opens %d box, and the same player has another line to draw.",
                                      "It opens %d boxes, and the same player has another line to draw.", facts->opens),
                            facts->opens);
  if (dcb_rules_sign (rules) * facts->gift_points < 0)
    return g_strdup_printf (ngettext ("It opens %d box that counts against whoever takes it.",
                                      "It opens %d boxes that together count against whoever takes them.",
                                      facts->opens),
                            facts->opens);
  if (facts->next_cap > 0 && facts->next_cap < facts->opens)
    return g_strdup_printf (ngettext ("It opens %d boxes, but the cap ends the next turn after %d box.",
                                      "It opens %d boxes, but the cap ends the next turn after %d boxes.",
                                      facts->next_cap),
                            facts->opens, facts->next_cap);
  if (!rules->traits.even_worth)
    return g_strdup_printf (
        ngettext ("It opens %d box, for %d in points.", "It opens %d boxes, for %d in points.", facts->opens),
        facts->opens, facts->gift_points);
  return NULL;
}

static char *
describe_gift (const DcbPosition *position, const DcbLineFacts *facts)
{
  char *words = describe_house_gift (position, facts);
  gboolean least;

  if (words != NULL)
    return words;
  least = gives_least (position, facts);
  if (facts->deed == DCB_DEED_HARD_HEARTED)
    return g_strdup (_ ("It is the hard-hearted handout: opened in the middle, the pair cannot be handed back with a "
                        "double deal."));
  if (facts->deed == DCB_DEED_OPENS_LOOP && dcb_control_decides (position))
    return g_strdup_printf (
        ngettext ("It opens a loop of %d box, where keeping control costs four boxes and not two.",
                  "It opens a loop of %d boxes, where keeping control costs four boxes and not two.", facts->opens),
        facts->opens);
  if (least)
    return g_strdup_printf (ngettext ("Every line that is allowed gives something away, and this one only %d box.",
                                      "Every line that is allowed gives something away, and none fewer than these %d "
                                      "boxes.",
                                      facts->opens),
                            facts->opens);
  if (facts->safe_before > 0 && facts->safe_after == 0 && facts->next_cap == 0)
    return g_strdup_printf (
        ngettext (
            "It sacrifices %d box to gain a move: whoever takes it has to draw again, with no safe line left.",
            "It sacrifices %d boxes to gain a move: whoever takes them has to draw again, with no safe line left.",
            facts->opens),
        facts->opens);
  if (facts->safe_before > 0 && facts->opens < DCB_LONG_CHAIN && facts->next_cap == 0)
    return g_strdup_printf (
        ngettext ("It sacrifices %d box to gain a move, since whoever takes it has to draw again.",
                  "It sacrifices %d boxes to gain a move, since whoever takes them has to draw again.", facts->opens),
        facts->opens);
  if (facts->safe_before > 0)
    return g_strdup_printf (ngettext ("It sacrifices %d box while there are still safe lines.",
                                      "It sacrifices %d boxes while there are still safe lines.", facts->opens),
                            facts->opens);
  return g_strdup_printf (ngettext ("It opens %d box now, and keeps the shorter chains for later.",
                                    "It opens %d boxes now, and keeps the shorter chains for later.", facts->opens),
                          facts->opens);
}

/* NULL unless the cards that follow are what the line is for. */
static char *
describe_plan (const DcbPosition *position, DcbLine line, const DcbLineFacts *facts, const DcbMove *play)
{
  g_autofree char *cards = dcb_rules_list_play (position->rules, play);
  DcbMove move = dcb_move_line (line);
  DcbPosition next = *position;
  DcbPlayFacts then;

  dcb_position_apply (&next, &move);
  dcb_play_facts_init (&then, &next, play);
  if (then.bars && facts->opens > 0 && position->rules->traits.all_welcome)
    return g_strdup_printf (
        ngettext ("It opens %d box as bait: with %s to follow, the next player cannot reach it.",
                  "It opens %d boxes as bait: with %s to follow, the next player cannot reach them.", facts->opens),
        facts->opens, cards);
  if (then.open == 0 && then.must_open > 0 && then.verdict == DCB_VERDICT_STANDS && then.safe > 0)
    return g_strdup_printf (
        ngettext ("With %s to follow, the next player has no safe line and must open %d box or more.",
                  "With %s to follow, the next player has no safe line and must open %d boxes or "
                  "more.",
                  then.must_open),
        cards, then.must_open);
  if (then.bars && position->rules->traits.all_welcome)
    return g_strdup_printf (ngettext ("With %s to follow, the next player cannot reach the %d open box.",
                                      "With %s to follow, the next player cannot reach the %d open boxes.", then.open),
                            cards, then.open);
  return NULL;
}

char *
dcb_describe_line (const DcbPosition *position, DcbLine line, const DcbMove *sequel)
{
  DcbLineFacts facts;
  char *plan;

  dcb_line_facts_init (&facts, position, line);
  plan = sequel != NULL && sequel->kind == DCB_MOVE_PLAY ? describe_plan (position, line, &facts, sequel) : NULL;
  if (plan != NULL)
    return plan;
  switch (facts.deed)
    {
    case DCB_DEED_TAKES:
      return describe_claim (position, &facts);
    case DCB_DEED_DOUBLE_DEAL:
      return describe_double_deal (position, &facts);
    case DCB_DEED_DECLINES:
      return g_strdup_printf (ngettext ("It leaves %d open box, which is better not completed now.",
                                        "It leaves %d open boxes, which are better not completed now.", facts.open),
                              facts.open);
    case DCB_DEED_SAFE:
      return describe_safe_line (position, &facts);
    default:
      return describe_gift (position, &facts);
    }
}
