/* A valid variant, compiled into masks. Immutable, so any number of threads may share one. */
#pragma once

#include "dcb-board.h"

enum
{
  DCB_MAX_DECK = DCB_MAX_KINDS * DCB_MAX_COPIES
};

/* What shortcuts may rely on. Each asks for the traits that make it sound, and none assumes the standard game. */
typedef struct
{
  DcbKinds limits;        /* they restrict lines: all but Force and the cards that are only an effect */
  DcbKinds effects;       /* they have one */
  DcbKinds changing;      /* their lines depend on the position */
  DcbKinds shrinking;     /* a line that they bar stays barred, for any target; so every limit that is not changing */
  DcbReads reads;         /* what the cards that can be played depend on, between them */
  gboolean even_worth;    /* every box is one point */
  gboolean plain_scoring; /* that, and the most wins, and there is no race */
  gboolean plain_turns;   /* a line earns another exactly when it wins a box: no cap, and no card that changes turns */
  gboolean plain_play;    /* plain scoring and turns, and no card in the deck has an effect */
  gboolean all_welcome;   /* no box harms whoever wins it */
  gboolean drafts;        /* players choose their cards */
  gboolean open_hands;
} DcbTraits;

typedef struct
{
  DcbCardParts parts;
  gboolean painted;
  DcbReads reads;
  guint32 changing; /* its conditions that read the position */
  DcbLines fixed;   /* the lines that its other conditions and its paint leave, matched as parts.any says */
} DcbCardRule;

typedef struct
{
  const DcbVariant *variant;
  DcbSettings settings;
  DcbTraits traits;
  DcbBoard board;
  int words; /* as board.grid.words */
  int n_boxes;
  int n_lines; /* left to draw on the variant's board, before any opening or position */
  int n_kinds;
  int deck_size;
  int equal_forces;               /* each player's forces, when they are dealt equally */
  DcbCard deck[DCB_MAX_DECK];     /* the forces last */
  DcbLines region[DCB_MAX_KINDS]; /* the lines that a card leaves or, if it is changing, may ever leave */
  DcbCardRule cards[DCB_MAX_KINDS];
  DcbLines fixed[DCB_CONDITIONS]; /* the lines of the conditions that read nothing */
  gint8 worth[DCB_MAX_DOTS];      /* each box's points, on the board's own grid; 0 where there is no box */
  DcbBoxes unwelcome;             /* they harm whoever wins them: negative ones, or positive ones if the fewest win */
  int stake;                      /* the points of all boxes, each counted as positive */
} DcbRules;

/* Copies the variant. Fails with its first error. */
DcbRules *dcb_rules_new (const DcbVariant *variant, GError **error);
DcbRules *dcb_rules_ref (const DcbRules *rules);
void dcb_rules_unref (DcbRules *rules);

/* The word count, with the promise that loops over it run, which compilers and analysers cannot see for themselves. */
DCB_INLINE int
dcb_rules_words (const DcbRules *rules)
{
  if (rules->words < 1 || rules->words > DCB_MAX_WORDS)
    __builtin_unreachable ();
  return rules->words;
}

static inline gboolean
dcb_rules_have_cards (const DcbRules *rules)
{
  return rules->settings.table > 0;
}

/* 1 if points are good to have, and -1 if the fewest win. */
static inline int
dcb_rules_sign (const DcbRules *rules)
{
  return rules->settings.goal == DCB_GOAL_FEWEST ? -1 : 1;
}

DCB_INLINE int
dcb_rules_points (const DcbRules *rules, const DcbBoxes *boxes, int words)
{
  int points = 0;

  if (rules->traits.even_worth)
    return dcb_boxes_count (boxes, words);
  for (int i = 0; i < words; i++)
    for (guint64 rest = boxes->word[i]; rest != 0; rest &= rest - 1)
      points += rules->worth[i * 64 + __builtin_ctzll (rest)];
  return points;
}

/* How many teams there are, or players where there are none. */
static inline int
dcb_rules_sides (const DcbRules *rules)
{
  return rules->settings.teams ? rules->settings.players / 2 : rules->settings.players;
}

/* Seats count from 0 in the code, and from 1 in files and on screen. */
static inline int
dcb_rules_next_seat (const DcbRules *rules, int seat)
{
  return seat + 1 == rules->settings.players ? 0 : seat + 1;
}

/* The seat itself, without teams. It is also whose table the seat plays from. */
static inline int
dcb_rules_partner (const DcbRules *rules, int seat)
{
  int half = rules->settings.players / 2;

  if (!rules->settings.teams)
    return seat;
  return seat < half ? seat + half : seat - half;
}

/* A bit for the seat, and one for its partner. */
static inline guint
dcb_rules_side_of (const DcbRules *rules, int seat)
{
  return 1U << seat | 1U << dcb_rules_partner (rules, seat);
}

static inline guint
dcb_rules_all_seats (const DcbRules *rules)
{
  return (1U << rules->settings.players) - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbRules, dcb_rules_unref)
