/* A game in progress at one screen. It takes commands and hands out views; a hand comes out only while its
 * owner has it open. A command that fails changes nothing. */
#pragma once

#include "dcb-game.h"
#include "dcb-player.h"

typedef enum
{
  DCB_STAGE_PICK,
  DCB_STAGE_LINE,
  DCB_STAGE_QUIET, /* cards may be played, but the next player's line counts as a pass */
  DCB_STAGE_CARDS, /* waits for a play or a pass */
  DCB_STAGE_REFILL,
  DCB_STAGE_OVER,
} DcbStage;

/* Why somebody needs their hand. */
typedef enum
{
  DCB_ERRAND_NONE,
  DCB_ERRAND_PICK,
  DCB_ERRAND_REFILL,
  DCB_ERRAND_BACK,
  DCB_ERRAND_LOOK
} DcbErrand;

typedef struct
{
  DcbErrand errand;
  int seat;
  gboolean open; /* otherwise the curtain is down, and the rest is zero */
  int n_cards;
  DcbCard cards[DCB_MAX_KINDS]; /* to choose from, or else the refill queue */
  int n_queue;
  DcbCard queue[DCB_MAX_DEAL];
  guint32 picked; /* a bit for each of `cards` */
  gboolean can_back;
  gboolean chooses_refills;
} DcbHand;

typedef struct DcbMatch DcbMatch;

/* Takes the game, and continues from `cursor` or, with NULL, from the end of its main line. */
DcbMatch *dcb_match_new (DcbGame *game, DcbNode *cursor, guint64 seed, guint choosing_refills);
void dcb_match_free (DcbMatch *match);

/* Nobody can pick from unknown cards. */
gboolean dcb_match_can_play (const DcbGame *game);

/* For saving, and for the names and moves so far. Widgets get views. */
const DcbGame *dcb_match_game (const DcbMatch *match);
const DcbNode *dcb_match_cursor (const DcbMatch *match);

/* What the shared screen shows: the public's view, or that of the only person playing. */
void dcb_match_view (const DcbMatch *match, DcbView *view);
DcbStage dcb_match_stage (const DcbMatch *match);

/* Who is expected to act: in a quiet turn, the next player. -1 once the game is over. */
int dcb_match_actor (const DcbMatch *match);

gboolean dcb_match_is_computer (const DcbMatch *match, int seat, DcbLevel *level);

/* Whether people have hands to hide from each other. */
gboolean dcb_match_has_curtain (const DcbMatch *match);

/* If a computer is to move, gives its level and view. dcb_match_computer_moves() takes its answer. */
gboolean dcb_match_computer_turn (const DcbMatch *match, DcbLevel *level, DcbView *view);
gboolean dcb_match_computer_moves (DcbMatch *match, const DcbMove *move, GError **error);

void dcb_match_set_always_wait (DcbMatch *match, gboolean always_wait);

/* The table cards selected for a play. */
void dcb_match_select (DcbMatch *match, const DcbCard *cards, int count);
const DcbMove *dcb_match_selection (const DcbMatch *match);

gboolean dcb_match_draw (DcbMatch *match, DcbLine line, GError **error);
gboolean dcb_match_pass (DcbMatch *match, GError **error);

/* Plays the selection. Backing it needs the hand open. */
gboolean dcb_match_play (DcbMatch *match, gboolean backed, GError **error);

/* How many boxes dcb_match_claim() would take. */
int dcb_match_claimable (const DcbMatch *match);
gboolean dcb_match_claim (DcbMatch *match, GError **error);

/* Picks and refills drop the curtain by themselves; these two errands are asked for. */
void dcb_match_ask_to_look (DcbMatch *match, int seat);
void dcb_match_ask_to_back (DcbMatch *match);

void dcb_match_hand (const DcbMatch *match, DcbHand *hand);
void dcb_match_open_hand (DcbMatch *match);

/* Back to the public screen, or to the curtain where the game cannot go on without the hand. */
void dcb_match_close_hand (DcbMatch *match);

/* With the hand open. Indices are those of DcbHand. */
void dcb_match_toggle_pick (DcbMatch *match, int index);
void dcb_match_suggest_pick (DcbMatch *match);
gboolean dcb_match_confirm_pick (DcbMatch *match);
void dcb_match_bring_forward (DcbMatch *match, int queue_index);
void dcb_match_choose_refills (DcbMatch *match, gboolean chooses);
gboolean dcb_match_refill (DcbMatch *match, DcbCard card, GError **error);

/* A bit for each seat that chooses its refills, and does not take them from the queue. */
guint dcb_match_choosing_refills (const DcbMatch *match);

/* Undo and redo go by people's decisions, with the computers' replies and queued refills that follow. */
gboolean dcb_match_can_undo (const DcbMatch *match);
gboolean dcb_match_can_redo (const DcbMatch *match);
void dcb_match_undo (DcbMatch *match);
void dcb_match_redo (DcbMatch *match);

/* Who has to agree to the undo, because it would hide again a card that they have seen; or -1. */
int dcb_match_undo_needs (const DcbMatch *match);

/* "Wait, I had cards": who has just been passed for by the next player's line, or -1; and taking both back. */
int dcb_match_passed_over (const DcbMatch *match);
void dcb_match_reclaim_cards (DcbMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbMatch, dcb_match_free)
