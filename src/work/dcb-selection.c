#include "dcb-selection.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-verdict.h"

gboolean
dcb_selection_can_arm (const DcbView *view)
{
  const DcbPosition *known = &view->known;

  return known->step == DCB_STEP_LINE && known->lines_left > 1 && dcb_position_cards_have_begun (known) &&
         known->seats[dcb_position_table_owner (known)].n_table > 0;
}

gboolean
dcb_selection_holds_force (const DcbView *view)
{
  return view->known.seats[view->known.turn].hand[DCB_CARD_FORCE] > 0;
}

gboolean
dcb_selection_may_back (const DcbView *view)
{
  return dcb_selection_holds_force (view) || view->known.seats[view->known.turn].hand[DCB_CARD_UNKNOWN] > 0;
}

gboolean
dcb_selection_is_playable (const DcbView *view, const DcbMove *play)
{
  return play->n_cards > 0 && play->n_cards <= view->known.rules->settings.max_play;
}

static gboolean
could_add_force (const DcbView *view, const DcbMove *play)
{
  const DcbPosition *known = &view->known;
  const DcbSeatCards *owner = &known->seats[dcb_position_table_owner (known)];

  return !play->backed && (dcb_selection_may_back (view) || (play->n_cards < known->rules->settings.max_play &&
                                                             dcb_count_forces (owner->table, owner->n_table) >
                                                                 dcb_count_forces (play->cards, play->n_cards)));
}

static DcbMove
with_force (const DcbMove *play)
{
  DcbMove backed = *play;

  backed.backed = TRUE;
  return backed;
}

/* Gives the view in which the cards would be played, as far as that is known. */
static void
look_ahead (const DcbView *view, const DcbMove *play, DcbLine line, DcbView *ahead, DcbPlayForecast *forecast)
{
  const DcbPosition *known = &ahead->known;
  DcbMove move = dcb_move_line (line), backed = with_force (play);
  gboolean draws = view->known.step == DCB_STEP_LINE && line != DCB_NO_LINE && dcb_lines_has (&view->known.legal, line);

  *ahead = *view;
  *forecast = (DcbPlayForecast){ DCB_OUTLOOK_NONE };
  if (!dcb_selection_is_playable (view, play))
    return;
  if (draws)
    dcb_position_apply (&ahead->known, &move);
  if (dcb_position_only_discards (&ahead->known, play))
    forecast->outlook = DCB_OUTLOOK_SPENT;
  else if (view->known.step == DCB_STEP_LINE && known->step != DCB_STEP_CARDS)
    {
      forecast->outlook = draws && known->step == DCB_STEP_LINE ? DCB_OUTLOOK_DRAWS_AGAIN : DCB_OUTLOOK_ARMED;
      forecast->restricts = (dcb_play_kinds (play) & known->rules->traits.limits) != 0;
      dcb_position_limited (known, play, dcb_rules_next_seat (known->rules, known->turn), &forecast->left,
                            known->rules->words);
    }
  else if (dcb_position_judge (known, play, &forecast->left) == DCB_VERDICT_STANDS)
    {
      forecast->outlook = DCB_OUTLOOK_STANDS;
      forecast->restricts = dcb_play_restricts (known->rules, play);
    }
  else
    {
      forecast->restricts =
          could_add_force (ahead, play) && dcb_position_judge (known, &backed, &forecast->left) == DCB_VERDICT_STANDS;
      forecast->outlook = forecast->restricts ? DCB_OUTLOOK_LACKS_FORCE : DCB_OUTLOOK_VOID;
    }
}

/* Of a play that leaves those lines. */
static gboolean
is_futile (const DcbPosition *known, const DcbMove *play, const DcbLines *left)
{
  const DcbRules *rules = known->rules;
  DcbLines claims;

  dcb_position_claims (known, &claims, DCB_MAX_WORDS);
  return dcb_lines_meet (left, &claims, rules->words) && !dcb_lines_within (left, &claims, rules->words) &&
         rules->settings.duration == DCB_DURATION_LINE && (dcb_play_kinds (play) & rules->traits.effects) == 0;
}

/* Whether a play that stands would do just the same with one Force fewer. */
static gboolean
wastes_force (const DcbPosition *known, const DcbMove *play, const DcbLines *left)
{
  DcbMove lesser = { .kind = DCB_MOVE_PLAY };
  gboolean dropped = play->backed;
  DcbLines lines;

  for (int i = 0; i < play->n_cards; i++)
    if (dropped || play->cards[i] != DCB_CARD_FORCE)
      lesser.cards[lesser.n_cards++] = play->cards[i];
    else
      dropped = TRUE;
  return dropped && lesser.n_cards > 0 && dcb_position_judge (known, &lesser, &lines) == DCB_VERDICT_STANDS &&
         dcb_lines_equal (&lines, left, known->rules->words);
}

void
dcb_selection_forecast (const DcbView *view, const DcbMove *play, DcbLine line, DcbPlayForecast *forecast)
{
  DcbView ahead;

  look_ahead (view, play, line, &ahead, forecast);
  forecast->futile =
      forecast->restricts && ahead.known.step == DCB_STEP_CARDS && is_futile (&ahead.known, play, &forecast->left);
}

char *
dcb_selection_explain (const DcbView *view, const DcbMove *play, DcbLine line, const char *target)
{
  const DcbRules *rules = view->known.rules;
  int most = rules->settings.max_play;
  DcbMove backed = with_force (play);
  g_autofree char *part = NULL;
  DcbPlayForecast forecast;
  DcbView ahead;

  look_ahead (view, play, line, &ahead, &forecast);
  switch (forecast.outlook)
    {
    case DCB_OUTLOOK_NONE:
      if (play->n_cards == 0)
        return g_strdup (_ ("A Force from the hand backs table cards. Choose one of those too."));
      return g_strdup_printf (
          ngettext ("Only %d card can be played at once.", "Only %d cards can be played at once.", most), most);
    case DCB_OUTLOOK_ARMED:
      part = dcb_rules_list_play (rules, play);
      /* Translators: a list of cards, and the next player */
      return g_strdup_printf (_ ("Ready to play with your line: %s. Point at a line to see what %s would be left."),
                              part, target);
    case DCB_OUTLOOK_DRAWS_AGAIN:
      return g_strdup (_ ("After this line you draw again. The cards wait for your last line."));
    case DCB_OUTLOOK_SPENT:
      return g_strdup (ngettext ("No line that is left fits this card. Discard it, and a new one takes its place.",
                                 "No line that is left fits these cards. Discard them to make room.", play->n_cards));
    case DCB_OUTLOOK_LACKS_FORCE:
      part = dcb_position_explain_play (&ahead.known, &backed, target);
      /* Translators: %s is a sentence such as "Blue is left 3 lines." */
      return g_strdup_printf (
          dcb_play_forces (play) > 0 ? _ ("Only with one more Force: %s") : _ ("Only with a Force: %s"), part);
    case DCB_OUTLOOK_STANDS:
      part = dcb_position_explain_play (&ahead.known, play, target);
      return g_strjoin (
          " ", part,
          wastes_force (&ahead.known, play, &forecast.left) ? _ ("That works with one Force fewer too.") : NULL, NULL);
    default:
      return dcb_position_explain_play (&ahead.known, play, target);
    }
}

int
dcb_selection_card_lines (const DcbView *view, int owner, DcbCard card, DcbLines *lines)
{
  const DcbPosition *known = &view->known;
  const DcbRules *rules = known->rules;
  int target = dcb_rules_next_seat (rules, dcb_rules_partner (rules, owner));

  if (card == DCB_CARD_FORCE)
    {
      DcbLines claims;

      dcb_position_claims (known, &claims, DCB_MAX_WORDS);
      *lines = claims;
      if (!dcb_lines_any (&claims, rules->words))
        dcb_position_surrenders (known, &claims, lines, DCB_MAX_WORDS);
    }
  else if (dcb_kinds_have (rules->traits.limits, card))
    dcb_position_card_lines (known, card, target, lines);
  else
    return -1;
  return target;
}
