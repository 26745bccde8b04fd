/* The largest swing of a game, which is not always an error: it may be news, or the limit of an estimate. */
#include <glib/gi18n.h>
#include <math.h>

#include "dcb-explain.h"
#include "dcb-guess.h"
#include "dcb-purpose.h"

#define MARGIN_WEIGHT 0.01 /* of the whole board, which only breaks ties */

double
dcb_measure_swing (const DcbRules *rules, const DcbEvaluation *before, const DcbEvaluation *after)
{
  if (!before->has_chance || !after->has_chance)
    return 0;
  return fabs (after->chance - before->chance) +
         MARGIN_WEIGHT * fabs (after->value - before->value) / MAX (rules->stake, 1);
}

static char *
describe_pass (const DcbPosition *known)
{
  DcbMove pass = dcb_move_pass ();
  DcbPlayFacts facts;

  dcb_play_facts_init (&facts, known, &pass);
  if (facts.haul == 0 || known->unseen[DCB_CARD_FORCE] == 0 || known->seats[known->turn].n_hand == 0)
    return g_strdup (_ ("No cards are played, which tells the public something of the hand."));
  return g_strdup_printf (ngettext ("The public had to reckon with a Force from the hand. None comes, and the next "
                                    "player can take %d box.",
                                    "The public had to reckon with a Force from the hand. None comes, and the next "
                                    "player can take %d boxes.",
                                    facts.haul),
                          facts.haul);
}

static char *
describe_news (const DcbPosition *known, const DcbMove *move)
{
  if (move->kind == DCB_MOVE_PASS)
    return describe_pass (known);
  if (move->kind == DCB_MOVE_REFILL)
    return g_strdup_printf (_ ("The public could not know that %s would come up from the hand."),
                            dcb_variant_card_name (known->rules->variant, move->cards[0]));
  return move->backed ? g_strdup (_ ("The public could not know that there was a Force in the hand.")) : NULL;
}

char *
dcb_explain_swing (const DcbPosition *position, const DcbMove *move, const DcbEvaluation *before,
                   const DcbFinding *finding)
{
  GString *text = g_string_new (_ ("The largest swing of the game."));
  gsize heading = text->len;
  DcbView view;

  dcb_view_init (&view, position, DCB_EYES_PUBLIC);
  if (finding->mark < DCB_MARK_DUBIOUS && dcb_position_hides_cards (&view.known))
    dcb_add_sentence (text, describe_news (&view.known, move));
  if (finding->mark == DCB_MARK_NONE && text->len == heading)
    dcb_add_sentence (text,
                      g_strdup (before->certainty == DCB_ESTIMATED && finding->evaluation.certainty != DCB_ESTIMATED
                                    ? _ ("The result is proved from here on, where the figures before were estimates.")
                                    : _ ("No error was found: the estimate changes as the game takes shape.")));
  if (finding->mark == DCB_MARK_NONE && move->kind != DCB_MOVE_PASS)
    dcb_add_sentence (text, dcb_describe_purpose (&view.known, move, NULL));
  dcb_add_sentence (text, g_strdup (finding->sentence));
  return g_string_free (text, FALSE);
}
