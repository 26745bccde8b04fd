/* What the limits on a duel's table can do together. */
#pragma once

#include "dcb-duel.h"
#include "dcb-survey.h"

enum
{
  DCB_DUEL_SETS = 1 << DCB_DUEL_TABLE
};

/* A duel's lines fit two words, and these are made by the million. */
typedef struct
{
  guint64 across, down;
} DcbDuelLines;

/* The undrawn lines that each set of table cards leaves. A set is a bit for each place. */
typedef struct
{
  DcbDuelLines left[DCB_DUEL_SETS];
  guint limits; /* the places that hold one */
} DcbDuelSets;

DCB_INLINE DcbDuelLines
dcb_duel_lines (const DcbLines *lines)
{
  return (DcbDuelLines){ lines->word[0], lines->word[1] };
}

DCB_INLINE DcbDuelLines
dcb_duel_common (DcbDuelLines a, DcbDuelLines b)
{
  return (DcbDuelLines){ a.across & b.across, a.down & b.down };
}

DCB_INLINE gboolean
dcb_duel_any (DcbDuelLines lines)
{
  return (lines.across | lines.down) != 0;
}

DCB_INLINE gboolean
dcb_duel_meet (DcbDuelLines lines, const DcbLines *others)
{
  return dcb_duel_any (dcb_duel_common (lines, dcb_duel_lines (others)));
}

DCB_INLINE int
dcb_duel_count (DcbDuelLines lines)
{
  return __builtin_popcountll (lines.across) + __builtin_popcountll (lines.down);
}

DCB_INLINE void
dcb_duel_sets_init (DcbDuelSets *sets, const DcbPosition *position, int seat)
{
  const DcbSeatCards *cards = &position->seats[seat];
  DcbLines undrawn, left;

  dcb_position_undrawn (position, &undrawn, 1);
  sets->left[0] = dcb_duel_lines (&undrawn);
  sets->limits = 0;
  for (int place = 0; place < DCB_DUEL_TABLE; place++)
    {
      dcb_lines_clear (&left, 1);
      if (place < cards->n_table && cards->table[place] != DCB_CARD_FORCE)
        {
          sets->limits |= 1U << place;
          dcb_lines_copy (&left, &undrawn, 1);
          dcb_position_narrow (position, cards->table[place], !seat, &left, 1);
        }
      for (int set = 0; set < 1 << place; set++)
        sets->left[set | 1 << place] = dcb_duel_common (sets->left[set], dcb_duel_lines (&left));
    }
}

/* A bit for each set that leaves a line, but none of these. */
DCB_INLINE guint
dcb_duel_sets_barring (const DcbDuelSets *sets, const DcbLines *lines)
{
  guint barring = 0;

  for (int set = 1; set < DCB_DUEL_SETS; set++)
    barring |= (guint) (dcb_duel_any (sets->left[set]) & !dcb_duel_meet (sets->left[set], lines)) << set;
  return barring;
}

/* How few cards one of those sets has; one more than a table's if there is none. */
DCB_INLINE int
dcb_duel_fewest_cards (guint sets)
{
  const guint singles = 1 << 1 | 1 << 2 | 1 << 4, pairs = 1 << 3 | 1 << 5 | 1 << 6;

  return sets & singles ? 1 : sets & pairs ? 2 : sets != 0 ? 3 : 4;
}
