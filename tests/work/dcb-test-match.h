#pragma once

#include "dcb-match.h"
#include "dcb-test-games.h"

#define SMALL "columns=4 rows=4 deal=6"
#define DEALS "north vertical force east south force, west horizontal virgin north south east"

static inline DcbMatch *
match_after (const char *settings, const char *moves)
{
  return dcb_match_new (dcb_test_game (settings, strstr (settings, "deal=0") != NULL ? "" : DEALS, moves), NULL, 1, 0);
}

static inline gboolean
draw (DcbMatch *match, const char *line)
{
  return dcb_match_draw (match, dcb_test_move (dcb_match_game (match)->rules, line).line, NULL);
}

static inline void
select_cards (DcbMatch *match, const char *cards)
{
  DcbMove play = dcb_test_move (dcb_match_game (match)->rules, cards);

  dcb_match_select (match, play.cards, play.n_cards);
}

static inline int
moves_made (const DcbMatch *match)
{
  return dcb_match_cursor (match)->number;
}
