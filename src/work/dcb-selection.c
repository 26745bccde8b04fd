#include "dcb-selection.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"

gboolean
dcb_selection_is_playable (const DcbView *view, const DcbMove *play)
{
  return play->n_cards > 0 && play->n_cards <= view->known.rules->settings.max_play;
}

gboolean
dcb_selection_is_spent (const DcbView *view, const DcbMove *play)
{
  for (int i = 0; i < play->n_cards; i++)
    if (!dcb_position_card_is_spent (&view->known, play->cards[i]))
      return FALSE;
  return play->n_cards > 0;
}

char *
dcb_selection_explain (const DcbView *view, const DcbMove *play, const char *target)
{
  int most = view->known.rules->settings.max_play;

  if (play->n_cards > most)
    return g_strdup_printf (
        ngettext ("Only %d card can be played at once.", "Only %d cards can be played at once.", most), most);
  if (dcb_selection_is_spent (view, play))
    return g_strdup (_ ("A spent card can never stand again. Discard it to make room."));
  return dcb_position_explain_play (&view->known, play, target);
}
