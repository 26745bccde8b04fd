/* What the coach advises. */
#include "dcb-coach-private.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-plans.h"
#include "dcb-reasons.h"
#include "dcb-verdict.h"

enum
{
  FEW_SAFE_LINES = 8,
  LONG_CHAIN = 3 /* worth a Force */
};

static DcbName
name_line (const DcbCoach *coach, DcbLine line)
{
  *coach->advised = line;
  return dcb_grid_line_name (&coach->known->rules->board.grid, line);
}

static char *
advise_claim (const DcbCoach *coach, DcbLine line)
{
  int boxes = dcb_count_open_boxes (coach->known);

  if (coach->known->drew)
    return g_strdup_printf (ngettext ("Closing a box earns another line. Draw %s: %d more box is yours.",
                                      "Closing a box earns another line. Go on with %s: %d more boxes are yours.",
                                      boxes),
                            name_line (coach, line).text, boxes);
  return g_strdup_printf (ngettext ("A box has three sides. Close it with %s to win %d box.",
                                    "A box has three sides. Close it with %s, and go on: %d boxes are there to take.",
                                    boxes),
                          name_line (coach, line).text, boxes);
}

static char *
advise_open_and_bar (const DcbCoach *coach, const DcbPlan *plan)
{
  g_autofree char *cards = dcb_rules_list_play (coach->known->rules, &plan->play);

  return g_strdup_printf (ngettext ("Click %s, then draw %s: it opens %d box, and your cards keep %s from it.",
                                    "Click %s, then draw %s: it opens %d boxes, and your cards keep %s from them.",
                                    plan->boxes),
                          cards, name_line (coach, plan->line).text, plan->boxes, coach->rival);
}

/* While nothing presses: one thing about the game on each turn. NULL once all is said. */
static char *
give_tip (const DcbCoach *coach)
{
  const DcbPosition *known = coach->known;
  const DcbSeatCards *cards = &known->seats[coach->learner];
  gboolean has_force = cards->hand[DCB_CARD_FORCE] > 0 || memchr (cards->table, DCB_CARD_FORCE, cards->n_table) != NULL;
  int round = known->turns / 2;

  if (round == 0)
    return g_strdup (_ ("Click between two dots to draw a line. Whoever draws the fourth side of a box wins it."));
  if (round == 1 && cards->n_table > 0)
    return g_strdup_printf (_ ("Point at any face-up card, yours or %s’s, to see the lines that it allows. Then draw."),
                            coach->rival);
  if (round == 2)
    return g_strdup_printf (
        _ ("A line is safe if it gives no box a third side, which would let %s draw the fourth. Find a safe line."),
        coach->rival);
  if (round == 3 && cards->n_table > 0)
    return g_strdup (_ ("To play a card, click it before your line. Each works only once, so there is no hurry: just "
                        "draw, and you keep them all."));
  if (round == 4 && cards->n_table > 0)
    return g_strdup (_ (
        "With no card clicked, your turn ends with your line. If you drew too soon, Play Cards After All takes you back."));
  if (round == 5 && has_force)
    return g_strdup_printf (_ ("Save your Force. With another card it can keep %s from a whole chain of open boxes."),
                            coach->rival);
  return NULL;
}

static char *
advise_safe_line (const DcbCoach *coach, DcbLine line, int safe, gboolean brief)
{
  char *tip = brief || safe <= FEW_SAFE_LINES ? NULL : give_tip (coach);

  if (tip != NULL)
    return tip;
  if (safe <= FEW_SAFE_LINES && !brief)
    return g_strdup_printf (
        ngettext ("Only %d safe line is left: %s. Boxes with two sides link up into chains, and whoever opens a "
                  "chain loses all of it.",
                  "Only %d safe lines are left, such as %s. Boxes with two sides link up into chains, and whoever "
                  "opens a chain loses all of it.",
                  safe),
        safe, name_line (coach, line).text);
  if (safe < coach->known->lines_left && !brief)
    return g_strdup_printf (
        _ ("Keep away from boxes that have two sides: a third lets %s take the box. Line %s is safe."), coach->rival,
        name_line (coach, line).text);
  return g_strdup_printf (_ ("Line %s is safe: it gives no box a third side."), name_line (coach, line).text);
}

/* `brief` leaves room for news. */
static char *
advise_line (const DcbCoach *coach, gboolean brief)
{
  const DcbPosition *known = coach->known;
  int words = known->rules->words, gift;
  DcbLines claims, safe;
  DcbLine line;
  DcbPlan plan;

  dcb_position_claims (known, &claims, DCB_MAX_WORDS);
  dcb_lines_and (&claims, &claims, &known->legal, words);
  if (dcb_lines_any (&claims, words))
    return advise_claim (coach, dcb_lines_nth (&claims, 0, words));
  gift = dcb_find_cheapest_line (known, &known->legal, &line);
  if (dcb_count_open_boxes (known) > 0)
    return g_strdup_printf (_ ("You cannot reach the open box. Line %s adds least to what is open."),
                            name_line (coach, line).text);
  if (dcb_plan_open_and_bar (known, &plan) && plan.boxes >= LONG_CHAIN)
    return advise_open_and_bar (coach, &plan);
  if (gift == 0)
    return advise_safe_line (coach, line, dcb_position_safe_lines (known, &safe), brief);
  return g_strdup_printf (ngettext ("You have no safe line, so give away as little as you can: %s opens %d box.",
                                    "You have no safe line, so open the shortest chain: %s gives away %d boxes.", gift),
                          name_line (coach, line).text, gift);
}

static char *
advise_guard (const DcbCoach *coach)
{
  DcbPosition luckier = *coach->known;
  g_autofree char *cards = NULL;
  DcbPlan plan;

  luckier.seats[coach->learner].hand[DCB_CARD_FORCE] = 1;
  if (dcb_plan_bar (coach->known, &plan))
    {
      cards = dcb_rules_list_play (coach->known->rules, &plan.play);
      if (plan.boxes < LONG_CHAIN && dcb_play_forces (&plan.play) > 0 && coach->known->lines_left > 2 * LONG_CHAIN)
        return g_strdup_printf (
            ngettext ("%s would keep %s from %d box. That is little for a Force: you could pass, and save it for a "
                      "long chain.",
                      "%s would keep %s from %d boxes. That is little for a Force: you could pass, and save it for a "
                      "long chain.",
                      plan.boxes),
            cards, coach->rival, plan.boxes);
      return g_strdup_printf (ngettext ("%s is about to take %d box. Play %s to prevent it.",
                                        "%s is about to take %d boxes. Play %s to prevent it.", plan.boxes),
                              coach->rival, plan.boxes, cards);
    }
  if (!dcb_plan_bar (&luckier, &plan))
    return g_strdup_printf (_ ("None of your cards can keep %s from the open box. Pass, and keep them."), coach->rival);
  cards = dcb_rules_list_cards (luckier.rules, plan.play.cards, plan.play.n_cards);
  return g_strdup_printf (
      _ ("%s would keep %s from the open box, but only with a Force, and your hand has none. Pass."), cards,
      coach->rival);
}

static char *
advise_cards (const DcbCoach *coach)
{
  g_autofree char *cards = NULL;
  DcbPlan plan;

  if (dcb_count_open_boxes (coach->known) > 0)
    return advise_guard (coach);
  if (!dcb_plan_squeeze (coach->known, &plan))
    return g_strdup (_ ("Your cards would gain no box just now. Pass, and keep them for later."));
  cards = dcb_rules_list_play (coach->known->rules, &plan.play);
  if (plan.boxes < LONG_CHAIN && dcb_play_forces (&plan.play) > 0)
    return g_strdup_printf (
        _ ("%s would make %s give a box away. That is little for a Force: you could pass, and save it for a long chain."),
        cards, coach->rival);
  return g_strdup_printf (ngettext ("Play %s: every line left to %s then gives you %d box or more.",
                                    "Play %s: every line left to %s then gives you %d boxes or more.", plan.boxes),
                          cards, coach->rival, plan.boxes);
}

static char *
advise_turn (const DcbCoach *coach)
{
  g_autofree char *news = coach->known->drew ? NULL : dcb_coach_tell_news (coach);
  g_autofree char *advice = advise_line (coach, news != NULL);
  g_autofree char *both = news != NULL ? g_strjoin (" ", news, advice, NULL) : NULL;

  return both != NULL && g_utf8_strlen (both, -1) <= DCB_COACH_MOST_CHARACTERS ? g_steal_pointer (&both)
                                                                               : g_steal_pointer (&advice);
}

static char *
advise (const DcbGame *game, const DcbNode *cursor, const DcbView *view, DcbLine *advised)
{
  const DcbRules *rules = game->rules;
  int learner = view->eyes >= 0 ? view->eyes : game->players[0].computer != NULL;
  DcbCoach coach = { game, cursor, &view->known, learner };

  if (!rules->traits.plain_play || rules->settings.players != 2 || rules->settings.surrender == DCB_SURRENDER_FORFEIT ||
      dcb_game_is_picking (game))
    return NULL;
  coach.advised = advised;
  coach.rival = dcb_game_player_name (game, !learner);
  if (view->known.step == DCB_STEP_OVER)
    return dcb_coach_sum_up (&coach);
  if (view->known.turn != learner)
    return dcb_coach_tell_news (&coach);
  if (view->known.step == DCB_STEP_REFILL)
    return g_strdup (_ ("After a play, one card from your hand joins your table. Choose it."));
  return view->known.step == DCB_STEP_CARDS ? advise_cards (&coach) : advise_turn (&coach);
}

char *
dcb_coach_advise (const DcbGame *game, const DcbNode *cursor, const DcbView *view)
{
  DcbLine line;

  return advise (game, cursor, view, &line);
}

DcbLine
dcb_coach_line (const DcbGame *game, const DcbNode *cursor, const DcbView *view)
{
  DcbLine line = DCB_NO_LINE;

  g_free (advise (game, cursor, view, &line));
  return line;
}
