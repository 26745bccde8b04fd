/* The expert's move, and its reason in a player's words. */
#include <glib/gi18n.h>

#include "dcb-control.h"
#include "dcb-player.h"
#include "dcb-reasons.h"
#include "dcb-solver.h"
#include "dcb-threats.h"

static char *
explain_gift (const DcbPosition *position, const DcbSurvey *survey, DcbLine line, const char *name)
{
  int words = dcb_rules_words (position->rules);
  DcbLines lines;
  int least = dcb_survey_cheapest (survey, &position->legal, FALSE, &lines, words);
  int cost;
  DcbRun run = { 0 };

  dcb_survey_follow (survey, line, &lines, &run, words);
  cost = dcb_survey_cost (survey, &run, words);
  if (cost > 2 && dcb_seat_bars (position, position->turn) > 0 && dcb_cards_barring (position, line, words) != 0)
    return g_strdup_printf (
        ngettext ("Draw %s: it opens %d box, and your cards can then keep the next player from it.",
                  "Draw %s: it opens %d boxes, and your cards can then keep the next player from them.", cost),
        name, cost);
  if (cost > least)
    return g_strdup_printf (ngettext ("Draw %s: giving away %d box now should win more of the chains later.",
                                      "Draw %s: giving away %d boxes now should win more of the chains later.", cost),
                            name, cost);
  return g_strdup_printf (ngettext ("Draw %s: every line gives something away, and this one only %d box.",
                                    "Draw %s: every line gives something away, and none fewer than these %d boxes.",
                                    cost),
                          name, cost);
}

/* Where boxes differ in worth, or counting chains does not say who gets them. */
static char *
explain_house_claim (const DcbPosition *position, const DcbSurvey *survey, DcbLine line, const char *name)
{
  const DcbRules *rules = position->rules;
  int points = dcb_position_line_points (position, line);

  if (dcb_rules_sign (rules) * points > 0)
    return g_strdup_printf (ngettext ("Draw %s: it scores %d point.", "Draw %s: it scores %d points.", ABS (points)),
                            name, points);
  if (dcb_lines_within (&position->legal, &survey->claims, dcb_rules_words (rules)))
    return g_strdup_printf (_ ("Draw %s: you have to complete a box, and this way should cost least."), name);
  return g_strdup_printf (_ ("Draw %s: its box does you no good, but taking it should pay later."), name);
}

static char *
explain_house_gift (const DcbPosition *position, const DcbSurvey *survey, DcbLine line, const char *name)
{
  int words = dcb_rules_words (position->rules), opened;
  DcbLines drawn = position->drawn;
  DcbSurvey after = { 0 };

  dcb_lines_add (&drawn, line);
  dcb_survey_init (&after, &position->rules->board, &drawn, words);
  opened = after.offer - survey->offer;
  if (position->set.owes_line)
    return g_strdup_printf (ngettext ("Draw %s: it opens %d box, and the next line is yours too.",
                                      "Draw %s: it opens %d boxes, and the next line is yours too.", opened),
                            name, opened);
  if (dcb_rules_sign (position->rules) *
          (dcb_survey_offer_points (&after, position, words) - dcb_survey_offer_points (survey, position, words)) <
      0)
    return g_strdup_printf (ngettext ("Draw %s: it opens %d box that counts against whoever takes it.",
                                      "Draw %s: it opens %d boxes that together count against whoever takes them.",
                                      opened),
                            name, opened);
  return g_strdup_printf (ngettext ("Draw %s: it opens %d box, but should come out best in the end.",
                                    "Draw %s: it opens %d boxes, but should come out best in the end.", opened),
                          name, opened);
}

static char *
explain_line (const DcbPosition *position, const DcbSurvey *survey, DcbLine line)
{
  int words = dcb_rules_words (position->rules);
  DcbName name = dcb_grid_line_name (&position->rules->board.grid, line);
  gboolean plain = position->rules->traits.plain_play;

  if (dcb_lines_has (&survey->claims, line) && position->set.forfeits)
    return g_strdup_printf (_ ("Draw %s: the cards make you forfeit a box whichever line you choose."), name.text);
  if (dcb_lines_has (&survey->claims, line) && !plain)
    return explain_house_claim (position, survey, line, name.text);
  if (dcb_lines_has (&survey->claims, line))
    return g_strdup_printf (ngettext ("Draw %s: it wins %d box.",
                                      "Draw %s: it wins a box, and there are %d to take in all.", survey->offer),
                            name.text, survey->offer);
  if (dcb_lines_meet (&position->legal, &survey->claims, words) && !plain)
    return g_strdup_printf (_ ("Draw %s: it is better not to complete a box now."), name.text);
  if (dcb_lines_meet (&position->legal, &survey->claims, words))
    return g_strdup_printf (ngettext ("Draw %s: leave %d box, and whoever takes it has to move again.",
                                      "Draw %s: leave the last %d boxes, and whoever takes them has to move again.",
                                      survey->offer),
                            name.text, survey->offer);
  if (!dcb_lines_has (&survey->free, line))
    return (plain ? explain_gift : explain_house_gift) (position, survey, line, name.text);
  if (survey->offer > 0)
    return g_strdup_printf (_ ("Draw %s: the cards keep you from the open boxes, and this line adds none to them."),
                            name.text);
  return g_strdup_printf (_ ("Draw %s: it is safe, as it gives no box a third side."), name.text);
}

/* NULL for a set that has none. */
static char *
explain_effect (const DcbRules *rules, const DcbMove *play, const char *cards)
{
  DcbPlayEffects effects = dcb_play_effects (rules, play);

  if (effects.cap > 0)
    return g_strdup_printf (ngettext ("Play %s: the next player’s turn ends after %d box.",
                                      "Play %s: the next player’s turn ends after %d boxes.", effects.cap),
                            cards, effects.cap);
  if (effects.shields)
    return g_strdup_printf (_ ("Play %s: no cards can touch you before your next turn."), cards);
  return effects.owes_line ? g_strdup_printf (_ ("Play %s: the next player has to draw one line more."), cards) : NULL;
}

static char *
explain_pass (const DcbPosition *position, const DcbSurvey *survey)
{
  if (dcb_target_is_shielded (position, position->turn))
    return g_strdup (_ ("Pass: the next player is shielded, so cards would have no effect."));
  if (survey->offer > 0)
    return g_strdup (_ ("Pass: no cards are worth spending on the boxes that are open."));
  return g_strdup (position->rules->traits.all_welcome
                       ? _ ("Pass: keep your cards for when they can win boxes.")
                       : _ ("Pass: keep your cards for when they can change the score."));
}

static char *
explain_play (const DcbPosition *position, const DcbSurvey *survey, const DcbMove *play)
{
  int words = dcb_rules_words (position->rules);
  g_autofree char *cards = dcb_rules_list_play (position->rules, play);
  DcbLines left = { 0 };
  gboolean stands = dcb_position_judge (position, play, &left) == DCB_VERDICT_STANDS;
  char *effect = stands ? explain_effect (position->rules, play, cards) : NULL;
  int loss, count;

  if (effect != NULL)
    return effect;
  if (!stands || (survey->offer == 0 && dcb_lines_meet (&left, &survey->free, words) &&
                  dcb_survey_count_safe (survey, words) > DCB_FEW_SAFE_LINES / 2))
    return g_strdup_printf (_ ("Play %s: it makes room on the table for a better card."), cards);
  loss = dcb_target_loss (position, survey, play, &left, words);
  count = dcb_lines_count (&left, words);
  if (survey->offer > 0 && !dcb_lines_meet (&left, &survey->claims, words))
    return g_strdup_printf (ngettext ("Play %s: the next player is kept from the %d open box.",
                                      "Play %s: the next player is kept from the %d boxes that lie open.",
                                      survey->offer),
                            cards, survey->offer);
  if (!position->rules->traits.all_welcome && dcb_lines_within (&left, &survey->claims, words))
    return g_strdup_printf (_ ("Play %s: the next player has to complete a box."), cards);
  if (loss > 0 && dcb_solver_knows_chains (position->rules))
    return g_strdup_printf (ngettext ("Play %s: the next player has to give up %d box or more.",
                                      "Play %s: the next player has to give up %d boxes or more.", loss),
                            cards, loss);
  return g_strdup_printf (ngettext ("Play %s: the next player is left with %d line.",
                                    "Play %s: the next player is left with %d lines to choose from.", count),
                          cards, count);
}

char *
dcb_player_hint (const DcbView *view, const DcbBudget *budget, DcbMove *move)
{
  const DcbPosition *position = &view->known;
  const DcbRules *rules = position->rules;
  DcbSurvey survey = { 0 };

  *move = dcb_player_choose (DCB_LEVEL_EXPERT, view, budget);
  dcb_survey_init (&survey, &rules->board, &position->drawn, dcb_rules_words (rules));
  if (move->kind == DCB_MOVE_LINE)
    return explain_line (position, &survey, move->line);
  if (move->kind == DCB_MOVE_PLAY)
    return explain_play (position, &survey, move);
  if (move->kind == DCB_MOVE_PASS)
    return explain_pass (position, &survey);
  if (move->cards[0] == DCB_CARD_FORCE && dcb_rules_sign (rules) > 0)
    return g_strdup (_ ("Refill with Force: no other card in the hand would be of use."));
  return g_strdup_printf (_ ("Refill with %s: it does most beside the cards on the table."),
                          dcb_variant_card_name (rules->variant, move->cards[0]));
}
