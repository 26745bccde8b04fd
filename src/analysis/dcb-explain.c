/* Why another move was better, in a player's words. */
#include "dcb-exchange.h"
#include "dcb-judge.h"
#include "dcb-margin.h"
#include "dcb-reasons.h"
#include "dcb-survey.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  LONG_CHAIN = 3,
  FEW_LINES = 8, /* a set that leaves more, a safe one among them, hardly presses its target */
};

/* The boxes that lie open after the line. */
static int
offer_after (const DcbPosition *position, DcbLine line)
{
  DcbLines drawn = position->drawn;
  DcbSurvey survey = { 0 };

  dcb_lines_add (&drawn, line);
  dcb_survey_init (&survey, &position->rules->board, &drawn, position->rules->words);
  return survey.offer;
}

/* Where boxes differ in worth, or counting chains does not say who gets them. */
static char *
explain_house_line (const DcbPosition *position, DcbLine made, DcbLine better, const char *name)
{
  int sign = dcb_rules_sign (position->rules) * (position->set.forfeits ? -1 : 1);
  int taken = dcb_position_line_points (position, made), missed = dcb_position_line_points (position, better);
  DcbTurn turn;

  if (sign * missed > MAX (0, sign * taken) && !position->set.forfeits)
    return g_strdup_printf (
        ngettext ("%s would have scored %d point.", "%s would have scored %d points.", ABS (missed)), name, missed);
  if (sign * taken < 0 && missed == 0)
    return g_strdup_printf (_ ("This completes a box that does harm, and %s would have left it."), name);
  dcb_turn_init (&turn, position);
  if (dcb_exchange_value (&turn, better, 0) > dcb_exchange_value (&turn, made, 0))
    return g_strdup_printf (_ ("%s would have done better out of the boxes that fall next."), name);
  return g_strdup_printf (_ ("%s would have left a better position for later."), name);
}

static char *
explain_line (const DcbPosition *position, const DcbSurvey *survey, DcbLine made, const DcbFinding *finding)
{
  DcbLine better = finding->better[0].line;
  DcbName name = dcb_grid_line_name (&position->rules->board.grid, better);
  int given = offer_after (position, made) - survey->offer, offered = offer_after (position, better) - survey->offer;
  g_autofree char *cards = finding->n_better > 1 ? dcb_rules_list_play (position->rules, &finding->better[1]) : NULL;

  if (cards != NULL && offered > 0)
    return g_strdup_printf (ngettext ("%s would have opened %d box, with %s to play next.",
                                      "%s would have opened %d boxes, with %s to play next.", offered),
                            name.text, offered, cards);
  if (cards != NULL)
    return g_strdup_printf (_ ("%s was better, with %s to play next."), name.text, cards);
  if (!position->rules->traits.plain_play)
    return explain_house_line (position, made, better, name.text);
  if (dcb_lines_has (&survey->claims, better))
    return g_strdup_printf (dcb_lines_has (&survey->claims, made) ? _ ("%s was the box to take first.")
                                                                  : _ ("%s would have taken a box."),
                            name.text);
  if (dcb_lines_has (&survey->claims, made))
    return g_strdup_printf (_ ("Leaving these boxes with %s would have made the next player open what comes after."),
                            name.text);
  if (given > 0 && offered <= 0)
    return g_strdup_printf (ngettext ("This opens %d box, while %s would have opened none.",
                                      "This opens %d boxes, while %s would have opened none.", given),
                            given, name.text);
  if (given > offered && offered > 0)
    return g_strdup_printf (ngettext ("This opens %d box, while %s would have opened only %d.",
                                      "This opens %d boxes, while %s would have opened only %d.", given),
                            given, name.text, offered);
  if (offered > MAX (given, 0))
    return g_strdup_printf (ngettext ("Giving away %d box with %s would have won more of the chains later.",
                                      "Giving away %d boxes with %s would have won more of the chains later.", offered),
                            offered, name.text);
  return g_strdup_printf (_ ("%s was better in the fight over who must open the chains."), name.text);
}

/* NULL for a set that has none. */
static char *
explain_effect (const DcbRules *rules, const DcbMove *play, const char *cards)
{
  DcbPlayEffects effects = dcb_play_effects (rules, play);

  if (effects.cap > 0)
    return g_strdup_printf (ngettext ("%s would have ended the next player’s turn after %d box.",
                                      "%s would have ended the next player’s turn after %d boxes.", effects.cap),
                            cards, effects.cap);
  if (effects.shields)
    return g_strdup_printf (_ ("%s would have been a shield against the next cards."), cards);
  return effects.owes_line ? g_strdup_printf (_ ("%s would have made the next player draw one line more."), cards)
                           : NULL;
}

static char *
explain_play (const DcbPosition *position, const DcbSurvey *survey, const DcbMove *better)
{
  const DcbRules *rules = position->rules;
  g_autofree char *cards = dcb_rules_list_play (rules, better);
  DcbLines left = { 0 }, cheapest = { 0 };
  char *effect;
  int gift;

  if (dcb_position_only_discards (position, better))
    return g_strdup_printf (_ ("Discarding %s would have made room for a better card."), cards);
  if (dcb_position_judge (position, better, &left) != DCB_VERDICT_STANDS)
    return g_strdup_printf (_ ("%s would have had no effect, but made room for a better card."), cards);
  effect = explain_effect (rules, better, cards);
  if (effect != NULL)
    return effect;
  if (!rules->traits.all_welcome && dcb_lines_within (&left, &survey->claims, rules->words))
    return g_strdup_printf (_ ("%s would have made the next player complete a box."), cards);
  if (dcb_lines_meet (&left, &survey->claims, rules->words))
    return g_strdup_printf (_ ("%s would have left the next player a worse choice."), cards);
  if (survey->offer > 0)
    return g_strdup_printf (ngettext ("%s would have kept the next player from %d open box.",
                                      "%s would have kept the next player from %d open boxes.", survey->offer),
                            cards, survey->offer);
  gift = dcb_survey_cheapest (survey, &left, FALSE, &cheapest, rules->words);
  if (rules->traits.plain_play && gift >= LONG_CHAIN && dcb_play_forces (better) == 2 &&
      better->n_cards + better->backed == 2)
    return g_strdup (_ ("A double force here would have won a long chain."));
  if (gift > 0)
    return g_strdup_printf (ngettext ("%s would have made the next player open %d box or more.",
                                      "%s would have made the next player open %d boxes or more.", gift),
                            cards, gift);
  if (position->seats[dcb_position_table_owner (position)].n_hand > 0 &&
      dcb_lines_count (&left, rules->words) > FEW_LINES)
    return g_strdup_printf (_ ("%s would have made room on the table for a better card."), cards);
  return g_strdup_printf (_ ("%s would have left the next player a worse choice."), cards);
}

static char *
explain_better (const DcbPosition *position, const DcbMove *move, const DcbFinding *finding)
{
  const DcbMove *better = &finding->better[0];
  DcbSurvey survey = { 0 };

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, position->rules->words);
  if (better->kind == DCB_MOVE_LINE)
    return explain_line (position, &survey, move->line, finding);
  if (better->kind == DCB_MOVE_PLAY)
    return explain_play (position, &survey, better);
  if (better->kind == DCB_MOVE_PASS)
    return g_strdup (_ ("It was better to pass, and keep these cards for later."));
  return g_strdup_printf (_ ("%s would have been of more use on the table."),
                          dcb_variant_card_name (position->rules->variant, better->cards[0]));
}

static char *
say_cost (const DcbRules *rules, int cost, gboolean exact)
{
  if (rules->traits.plain_scoring)
    return g_strdup_printf (exact ? ngettext ("The move cost %d box.", "The move cost %d boxes.", cost)
                                  : ngettext ("The move cost about %d box.", "The move cost about %d boxes.", cost),
                            cost);
  return g_strdup_printf (exact ? ngettext ("The move cost %d point.", "The move cost %d points.", cost)
                                : ngettext ("The move cost about %d point.", "The move cost about %d points.", cost),
                          cost);
}

char *
dcb_explain_error (const DcbPosition *position, const DcbMove *move, const DcbFinding *finding, gboolean exact)
{
  g_autofree char *reason = explain_better (position, move, finding);
  GString *text = g_string_new (NULL);
  g_autofree char *cost = say_cost (position->rules, (int) lround (finding->evaluation.loss), exact);
  DcbLines left;

  if (move->kind == DCB_MOVE_PLAY && !dcb_position_only_discards (position, move) &&
      dcb_position_judge (position, move, &left) != DCB_VERDICT_STANDS)
    g_string_append_printf (text, "%s ", _ ("These cards have no effect."));
  g_string_append_printf (text, "%s %s", reason, cost);
  return g_string_free (text, FALSE);
}

char *
dcb_explain_only_move (const DcbRules *rules, double saved)
{
  int count = (int) saved;

  if (!rules->traits.plain_scoring)
    return g_strdup_printf (ngettext ("The only good move: any other costs %d point or more.",
                                      "The only good move: any other costs %d points or more.", count),
                            count);
  return g_strdup_printf (ngettext ("The only good move: any other costs %d box or more.",
                                    "The only good move: any other costs %d boxes or more.", count),
                          count);
}
