/* A moment in a game, as a plain value, and the one way to move on from it. */
#pragma once

#include "dcb-setup.h"

typedef enum
{
  DCB_STEP_LINE,
  DCB_STEP_CARDS,
  DCB_STEP_REFILL,
  DCB_STEP_OVER
} DcbStep;

typedef enum
{
  DCB_MOVE_LINE,
  DCB_MOVE_PASS,
  DCB_MOVE_PLAY,
  DCB_MOVE_REFILL
} DcbMoveKind;

typedef enum
{
  DCB_VERDICT_STANDS,
  DCB_VERDICT_LONE_FORCE,
  DCB_VERDICT_IMPOSSIBLE,
  DCB_VERDICT_UNBACKED,
  DCB_VERDICT_SHIELDED
} DcbVerdict;

/* Members that a kind does not use are zero. */
typedef struct
{
  guint8 kind;   /* DcbMoveKind */
  guint8 backed; /* a play has a force from the hand behind it */
  gint16 line;
  guint8 n_cards;
  DcbCard cards[DCB_MAX_TABLE]; /* a play's table cards, or a refill's one card */
} DcbMove;

typedef struct
{
  DcbCard table[DCB_MAX_TABLE]; /* in order of arrival */
  guint8 n_table;
  guint8 n_hand;
  guint8 forces_shown;            /* how many have left the hand, for the table or as backing */
  guint8 hand[DCB_MAX_KINDS + 1]; /* counts by kind, DCB_CARD_UNKNOWN included */
} DcbSeatCards;

/* The set that was played last. It is kept until the target's turn has no more lines. */
typedef struct
{
  DcbMove play;     /* n_cards is 0 when there is none */
  guint8 seat;      /* who played it */
  guint8 verdict;   /* DcbVerdict */
  guint8 binds;     /* it restricts the next line */
  guint8 forfeits;  /* that line will score for `seat` */
  guint8 cap;       /* the least of its cards' caps; 0 for none */
  guint8 owes_line; /* the target's next line that completes no box is followed by another */
} DcbPlayedSet;

/* Borrows its rules and its setup's stock, which must outlive it. */
typedef struct
{
  const DcbRules *rules;
  const DcbCard *stock; /* the top card; NULL when the stock is unknown */
  guint16 n_stock;
  guint16 lines_left;
  guint16 turns; /* finished so far */
  gint16 last_line;
  guint8 step;     /* DcbStep */
  guint8 turn;     /* whose turn it is; see dcb_position_chooser() */
  guint16 claimed; /* how many boxes that player has completed in this turn */
  guint8 drew;     /* that player has drawn a line in this turn */
  guint8 shielded; /* a bit for each seat */
  guint8 ending;   /* DcbEndingKind, if the game has ended early */
  guint8 retired;  /* a bit for each seat that has lost by that */
  DcbPlayedSet set;
  gint16 score[DCB_MAX_PLAYERS]; /* points, starting points included */
  guint8 discards[DCB_MAX_KINDS];
  guint8 unseen[DCB_MAX_KINDS]; /* the deck less every card that this position knows: what an unknown card may be */
  DcbSeatCards seats[DCB_MAX_PLAYERS];
  DcbLines drawn;
  DcbLines permitted; /* what the cards leave for the next line */
  DcbLines legal;     /* at DCB_STEP_LINE: `permitted`, narrowed to the boxes that must be claimed */
  DcbLines owned[DCB_MAX_PLAYERS];
  DcbBoxes won[DCB_MAX_PLAYERS];
} DcbPosition;

/* The setup must pass dcb_setup_check(). Until everyone has picked, every table is empty and nobody has
 * komi, since who starts is not yet known. */
void dcb_position_start (DcbPosition *position, const DcbRules *rules, const DcbSetup *setup);

/* As assignment, but copies only as much as this board and these players use. */
void dcb_position_copy (DcbPosition *to, const DcbPosition *from);

/* The move must be legal: dcb-reasons.h checks one, and dcb-moves.h lists them. */
void dcb_position_apply (DcbPosition *position, const DcbMove *move);

/* What would become of a play by the player whose turn it is, on the board as it stands. `permitted` gets the lines
 * left to the next player: all undrawn ones, if the set is void. Looks at no hand. */
DcbVerdict dcb_position_judge (const DcbPosition *position, const DcbMove *play, DcbLines *permitted);

/* The undrawn lines that one card leaves to a seat. */
void dcb_position_card_lines (const DcbPosition *position, DcbCard card, int target, DcbLines *lines);

/* Whose table the player on turn plays from, and who refills it. */
static inline int
dcb_position_table_owner (const DcbPosition *position)
{
  return dcb_rules_partner (position->rules, position->turn);
}

/* In the first round, only the last player may play cards. */
static inline gboolean
dcb_position_cards_have_begun (const DcbPosition *position)
{
  return position->turns + 1 >= position->rules->settings.players;
}

/* Who makes the next move. */
static inline int
dcb_position_chooser (const DcbPosition *position)
{
  return position->step == DCB_STEP_REFILL ? dcb_position_table_owner (position) : position->turn;
}

/* Of two caps, where 0 is none. */
static inline int
dcb_least_cap (int a, int b)
{
  return a == 0 || (b != 0 && b < a) ? b : a;
}

/* The boxes at which this turn's lines end, by the variant and by cards; 0 for no cap. */
static inline int
dcb_position_cap (const DcbPosition *position)
{
  return dcb_least_cap (position->rules->settings.turn_cap, position->set.cap);
}

static inline int
dcb_position_count_boxes (const DcbPosition *position, int seat)
{
  return dcb_boxes_count (&position->won[seat], position->rules->words);
}

/* Whether scores are better called points than boxes. */
static inline gboolean
dcb_position_counts_points (const DcbPosition *position)
{
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    if (position->score[seat] != dcb_position_count_boxes (position, seat))
      return TRUE;
  return !position->rules->traits.even_worth;
}

/* A seat's points, with its partner's. */
static inline int
dcb_position_team_score (const DcbPosition *position, int seat)
{
  int partner = dcb_rules_partner (position->rules, seat);

  return position->score[seat] + (partner != seat ? position->score[partner] : 0);
}

/* Whether passing now would be followed by a refill. */
static inline gboolean
dcb_position_tops_up (const DcbPosition *position)
{
  const DcbSettings *settings = &position->rules->settings;
  const DcbSeatCards *cards = &position->seats[dcb_position_table_owner (position)];

  return settings->refill == DCB_REFILL_TOP_UP && cards->n_table < settings->table && cards->n_hand > 0;
}

/* A bit for each winning seat; 0 until the game is over. */
guint dcb_position_winners (const DcbPosition *position);

/* A seat, or -1 for nobody. */
int dcb_position_box_owner (const DcbPosition *position, int box);

static inline DcbMove
dcb_move_line (DcbLine line)
{
  return (DcbMove){ .kind = DCB_MOVE_LINE, .line = (gint16) line };
}

static inline DcbMove
dcb_move_pass (void)
{
  return (DcbMove){ .kind = DCB_MOVE_PASS };
}

static inline DcbMove
dcb_move_refill (DcbCard card)
{
  return (DcbMove){ .kind = DCB_MOVE_REFILL, .n_cards = 1, .cards = { card } };
}
