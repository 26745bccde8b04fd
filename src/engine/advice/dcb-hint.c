/* A move as advice: what to do, and why. */
#include <glib/gi18n.h>

#include "dcb-counsel.h"
#include "dcb-purpose.h"
#include "dcb-reasons.h"

char *
dcb_name_move (const DcbRules *rules, const DcbMove *move, const char *line, const char *play, const char *refill,
               const char *pass)
{
  g_autofree char *cards = move->kind == DCB_MOVE_PLAY ? dcb_rules_list_play (rules, move) : NULL;

  switch (move->kind)
    {
    case DCB_MOVE_LINE:
      return g_strdup_printf (line, dcb_grid_line_name (&rules->board.grid, move->line).text);
    case DCB_MOVE_PLAY:
      return g_strdup_printf (play, cards);
    case DCB_MOVE_REFILL:
      return g_strdup_printf (refill, dcb_variant_card_name (rules->variant, move->cards[0]));
    default:
      return g_strdup (pass);
    }
}

static void
advise (GString *text, const DcbView *view, const DcbMove *move, const DcbMove *sequel)
{
  dcb_add_sentence (text, dcb_name_move (view->known.rules, move, _ ("Draw %s."), _ ("Play %s."), _ ("Refill with %s."),
                                         _ ("Pass.")));
  dcb_add_sentence (text, dcb_describe_purpose (&view->known, move, sequel));
}

char *
dcb_player_hint (const DcbView *view, const DcbBudget *budget, DcbMove *move)
{
  GString *text = g_string_new (NULL);
  DcbView next;
  DcbMove sequel;
  gboolean goes_on;

  *move = dcb_player_choose (DCB_LEVEL_EXPERT, view, budget);
  next = dcb_view_after (view, move);
  /* The budget is spent, so what follows is by rule of thumb. */
  goes_on = dcb_turn_goes_on (&next.known);
  if (goes_on)
    sequel = dcb_player_choose (DCB_LEVEL_MEDIUM, &next, budget);
  advise (text, view, move, goes_on ? &sequel : NULL);
  return g_string_free (text, FALSE);
}

char *
dcb_counsel_hint (const DcbView *view, const int *stop, DcbLine *line, DcbMove *play)
{
  DcbBudget look = { .effort = dcb_usual_effort (&view->known), .stop = stop };
  DcbMove move = dcb_counsel_best (view, &look).move, sequel, refill;
  DcbView next = dcb_view_after (view, &move);
  GString *text = g_string_new (NULL);
  gboolean goes_on;

  look.effort = dcb_usual_effort (&next.known);
  goes_on = dcb_counsel_sequel (view, &look, &move, &sequel);
  advise (text, view, &move, goes_on ? &sequel : NULL);
  *line = move.kind == DCB_MOVE_LINE ? move.line : DCB_NO_LINE;
  if (move.kind == DCB_MOVE_PLAY)
    *play = move;
  if (goes_on && sequel.kind == DCB_MOVE_PLAY)
    {
      g_autofree char *cards = dcb_rules_list_play (view->known.rules, &sequel);

      *play = sequel;
      if (strstr (text->str, cards) == NULL)
        advise (text, &next, &sequel, dcb_counsel_sequel (&next, &look, &sequel, &refill) ? &refill : NULL);
    }
  return g_string_free (text, FALSE);
}
