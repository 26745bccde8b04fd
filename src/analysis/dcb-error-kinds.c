#include "dcb-error-kinds.h"

#include <glib/gi18n.h>

#include "dcb-facts.h"
#include "dcb-grades.h"
#include "dcb-moves.h"
#include "dcb-survey.h"

const DcbErrorKindInfo dcb_error_kinds[DCB_ERROR_KINDS] = {
  /* Translators: from here on, the names of kinds of error that a player makes, each with a coach's advice */
  [DCB_KIND_NEEDLESS_GIFT] = { "needless-gift", N_ ("Gave boxes away with safe lines left"),
                               N_ ("Before drawing a third side, look over the whole board for a safe line.") },
  [DCB_KIND_WRONG_CHAIN] = { "wrong-chain", N_ ("Opened the wrong chain"),
                             N_ ("Count every chain first. Give the shortest, unless your cards can guard a longer one.") },
  [DCB_KIND_WRONG_PLACE] = { "wrong-place", N_ ("Opened a chain at the wrong place"),
                             N_ ("Open a pair in the middle, and a chain where your cards bar the lines that would take it.") },
  [DCB_KIND_MISSED_SACRIFICE] = { "missed-sacrifice", N_ ("Missed a sacrifice"),
                                  N_ ("A box or two given in time can leave the opponent to open the long chains.") },
  [DCB_KIND_CONTROL_FIGHT] = { "control-fight", N_ ("Misplayed the fight for control"),
                               N_ ("Count the long chains while safe lines can still join or split them.") },
  [DCB_KIND_WRONG_SAFE_LINE] = { "wrong-safe-line", N_ ("Chose the wrong safe line"),
                                 N_ ("Safe lines shape the chains. Ask who will run out of them, and what the cards can then do.") },
  [DCB_KIND_MISSED_DOUBLE_DEAL] = { "missed-double-deal", N_ ("Missed a double deal"),
                                    N_ ("Leave the last two boxes of a chain, or four of a loop, and the opponent must open the next.") },
  [DCB_KIND_WRONG_BOX] = { "wrong-box", N_ ("Took the wrong box"),
                           N_ ("Before taking a box, see where the turn will end and what you must draw then.") },
  [DCB_KIND_LEFT_BOXES] = { "left-boxes", N_ ("Left boxes that should have been taken"),
                            N_ ("Decline boxes only when what comes next is worth more than they are.") },
  [DCB_KIND_MISSED_BAR] = { "missed-bar", N_ ("Missed a chance to guard boxes"),
                            N_ ("Look for cards that keep your opponent from an open chain, so that you can take it.") },
  [DCB_KIND_MISSED_SQUEEZE] = { "missed-squeeze", N_ ("Missed a squeeze"),
                                N_ ("When few safe lines are left, look for cards that bar them all.") },
  [DCB_KIND_WASTED_FORCE] = { "wasted-force", N_ ("Wasted a Force"),
                              N_ ("Forces are few. Keep them for the chains that decide the game.") },
  [DCB_KIND_WASTED_CARDS] = { "wasted-cards", N_ ("Wasted cards"),
                              N_ ("Pass unless the cards win or save something, or you want them off the table.") },
  [DCB_KIND_HELD_BACK] = { "held-back", N_ ("Held cards back"),
                           N_ ("Cards that are never played win nothing, and playing one brings a better one to the table.") },
  [DCB_KIND_WRONG_REFILL] = { "wrong-refill", N_ ("Refilled with the wrong card"),
                              N_ ("Put down the card that can guard the chains which are taking shape.") },
  [DCB_KIND_OTHER] = { "other", N_ ("Other errors"), N_ ("These fit none of the usual kinds.") },
};

const DcbNode *
dcb_node_better_move (const DcbNode *node)
{
  const DcbNode *persons = NULL;
  int alternatives = 0;

  for (const DcbNode *other = node->parent->next; other != NULL; other = other->sibling)
    if (!dcb_move_equal (&other->move, &node->move))
      {
        if (other->author == DCB_BY_COMPUTER)
          return other;
        persons = other;
        alternatives++;
      }
  return alternatives == 1 ? persons : NULL;
}

/* Whether the boxes that one line opens are taken by drawing the other, among the rest. */
static gboolean
open_the_same (const DcbPosition *before, DcbLine line, DcbLine other)
{
  const DcbRules *rules = before->rules;
  DcbLines drawn = before->drawn;

  dcb_lines_add (&drawn, line);
  dcb_board_harvest (&rules->board, &drawn, &rules->board.lines, dcb_rules_words (rules));
  return dcb_lines_has (&drawn, other);
}

/* Of the cards that follow the better line in the same turn; all zero if none do. */
static DcbPlayFacts
weigh_sequel (const DcbPosition *before, const DcbNode *better)
{
  DcbPosition after = *before;
  DcbPlayFacts facts = { 0 };

  if (better->next == NULL || better->next->move.kind != DCB_MOVE_PLAY)
    return facts;
  dcb_position_apply (&after, &better->move);
  dcb_play_facts_init (&facts, &after, &better->next->move);
  return facts;
}

static DcbErrorKind
kind_of_safe_line (const DcbNode *node, const DcbPosition *before, const DcbNode *better, const DcbLineFacts *other)
{
  const DcbJudgement *judgement = &dcb_node_notes (node)->judgement[DCB_SIGHT_PLAYER];
  DcbPlayFacts sequel = weigh_sequel (before, better);

  if (other->opens > 0)
    return sequel.bars ? DCB_KIND_MISSED_BAR : DCB_KIND_MISSED_SACRIFICE;
  if (sequel.safe > 0 && sequel.must_open > 0)
    return DCB_KIND_MISSED_SQUEEZE;
  /* Without a search, only the odds tell whether it mattered to that fight. */
  return dcb_control_decides (before) && judgement->best.chance - judgement->played.chance >= DCB_DUBIOUS_FALL / 2
             ? DCB_KIND_CONTROL_FIGHT
             : DCB_KIND_WRONG_SAFE_LINE;
}

static DcbErrorKind
kind_of_line (const DcbNode *node, const DcbPosition *before, const DcbNode *better)
{
  gboolean welcome = before->rules->traits.all_welcome;
  DcbLineFacts made, other;

  dcb_line_facts_init (&made, before, node->move.line);
  if (better == NULL)
    return welcome && made.opens > 0 && made.open == 0 && made.safe_before > 0 ? DCB_KIND_NEEDLESS_GIFT
                                                                               : DCB_KIND_OTHER;
  dcb_line_facts_init (&other, before, better->move.line);
  if (other.deed == DCB_DEED_DOUBLE_DEAL)
    return DCB_KIND_MISSED_DOUBLE_DEAL;
  if (made.deed == DCB_DEED_TAKES)
    return DCB_KIND_WRONG_BOX;
  if (other.deed == DCB_DEED_TAKES)
    return DCB_KIND_LEFT_BOXES;
  if (made.opens == 0)
    return made.deed == DCB_DEED_SAFE ? kind_of_safe_line (node, before, better, &other) : DCB_KIND_OTHER;
  if (other.opens == 0)
    return welcome ? DCB_KIND_NEEDLESS_GIFT : DCB_KIND_OTHER;
  return made.opens == other.opens && open_the_same (before, node->move.line, better->move.line) ? DCB_KIND_WRONG_PLACE
                                                                                                 : DCB_KIND_WRONG_CHAIN;
}

static DcbErrorKind
kind_of_play (const DcbMove *play, const DcbPosition *before, const DcbNode *better)
{
  DcbPlayFacts made, other;

  dcb_play_facts_init (&made, before, play);
  if (better == NULL)
    return made.forces > 0 ? DCB_KIND_WASTED_FORCE : DCB_KIND_OTHER;
  dcb_play_facts_init (&other, before, &better->move);
  if (other.bars && !made.bars)
    return DCB_KIND_MISSED_BAR;
  if (made.forces > other.forces)
    return DCB_KIND_WASTED_FORCE;
  if (other.must_open > made.must_open)
    return DCB_KIND_MISSED_SQUEEZE;
  if (play->kind == DCB_MOVE_PASS || other.forces > made.forces)
    return DCB_KIND_HELD_BACK;
  if (made.verdict != DCB_VERDICT_STANDS || better->move.n_cards < play->n_cards)
    return DCB_KIND_WASTED_CARDS;
  return DCB_KIND_OTHER;
}

DcbErrorKind
dcb_node_error_kind (const DcbNode *node, const DcbPosition *before)
{
  if (node->move.kind == DCB_MOVE_REFILL)
    return DCB_KIND_WRONG_REFILL;
  if (node->move.kind == DCB_MOVE_LINE)
    return kind_of_line (node, before, dcb_node_better_move (node));
  return kind_of_play (&node->move, before, dcb_node_better_move (node));
}
