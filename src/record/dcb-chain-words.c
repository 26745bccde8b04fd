#include "dcb-chain-words.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-parity.h"

static void
append_counts (GString *text, const DcbPosition *position, const DcbParity *parity)
{
  DcbLines lines;
  int safe = dcb_position_safe_lines (position, &lines);

  g_string_append_printf (text, ngettext ("%d long chain", "%d long chains", parity->long_chains), parity->long_chains);
  if (parity->joins > 0)
    /* Translators: after a number of long chains. Two chains that meet at a junction will become one. */
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("(after %d join at a junction)", "(after %d joins at junctions)", parity->joins),
                            parity->joins);
  if (parity->loops > 0)
    g_string_append_printf (g_string_append (text, ", "), ngettext ("%d loop", "%d loops", parity->loops),
                            parity->loops);
  g_string_append_printf (g_string_append (text, ", "), ngettext ("%d safe line.", "%d safe lines.", safe), safe);
}

static void
append_verdict (GString *text, const DcbGame *game, const DcbParity *parity)
{
  const char *favoured = dcb_game_player_name (game, parity->favoured);
  int wants_odd = parity->wants_even == parity->next ? dcb_rules_next_seat (game->rules, parity->next) : parity->next;

  switch (parity->state)
    {
    case DCB_PARITY_UNSOUND:
      g_string_append (text, _ ("The long chain rule does not hold under these rules."));
      return;
    case DCB_PARITY_MOOT:
      g_string_append (text, _ ("There is no control left to fight for."));
      return;
    case DCB_PARITY_UNSETTLED:
      g_string_append_printf (text, _ ("Not settled yet: an even number of long chains favours %s, an odd one %s."),
                              dcb_game_player_name (game, parity->wants_even), dcb_game_player_name (game, wants_odd));
      break;
    case DCB_PARITY_SETTLED:
      g_string_append_printf (text, _ ("The parity is settled, and gives %s control."), favoured);
      break;
    case DCB_PARITY_BY_TURNS:
      g_string_append_printf (text, _ ("A chain must be taken whole, so they fall by turns, and the last is %s’s."),
                              favoured);
      break;
    case DCB_PARITY_BY_TURNS_UNSETTLED:
      g_string_append_printf (
          text, _ ("A chain must be taken whole, so they fall by turns: the last is %s’s, unless a loop forms."),
          favoured);
      break;
    default:
      g_string_append_printf (text, _ ("%s can have control, by taking all the open boxes or leaving the last ones."),
                              favoured);
    }
  if (parity->cards)
    g_string_append_printf (text, " %s", _ ("Cards can overturn that."));
}

char *
dcb_game_describe_chains (const DcbGame *game, const DcbPosition *position)
{
  DcbParity parity;
  GString *text;

  if (position->step == DCB_STEP_OVER)
    return NULL;
  parity = dcb_position_parity (position);
  text = g_string_new (NULL);
  append_counts (text, position, &parity);
  append_verdict (g_string_append_c (text, ' '), game, &parity);
  return g_string_free (text, FALSE);
}
