/* An open game being played. It takes commands and hands out views; a hand comes out only while the gate shows it. It
 * stores every move, runs the clocks and lets the computers play, so a page has only to observe it. A command that
 * fails changes nothing.
 *
 * Signals: "changed" (); "ticked" (), as a clock runs; "out-of-time" (int seat); "refused" (const char *reason), when
 * a computer's move cannot be added. */
#pragma once

#include "dcb-open-game.h"
#include "dcb-player.h"

typedef enum
{
  DCB_STAGE_DRAFT,
  DCB_STAGE_PICK,
  DCB_STAGE_LINE,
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
  gboolean is_computers; /* an open hand, only to be looked at */
} DcbHand;

typedef struct
{
  DcbKinds kinds; /* that were turned up */
  int left[DCB_MAX_KINDS];
} DcbPool;

/* For a game that states no options of its own. */
typedef struct
{
  gboolean preview;
  gboolean choose_refills;
  guint64 seed;
} DcbSessionDefaults;

#define DCB_TYPE_SESSION (dcb_session_get_type ())
G_DECLARE_FINAL_TYPE (DcbSession, dcb_session, DCB, SESSION, GObject)

/* A game has one session: this gives a reference to it, and starts it if need be. */
DcbSession *dcb_session_for (DcbOpenGame *open, const DcbSessionDefaults *defaults);
DcbOpenGame *dcb_session_open_game (DcbSession *self);

/* Clocks run and computers move only while some screen shows the session. */
void dcb_session_show (DcbSession *self);
void dcb_session_hide (DcbSession *self);
int dcb_session_count_screens (DcbSession *self);

/* For the names, the options and the moves so far. Widgets get views. */
const DcbGame *dcb_session_game (DcbSession *self);
const DcbNode *dcb_session_cursor (DcbSession *self);

/* What the shared screen shows. */
void dcb_session_view (DcbSession *self, DcbView *view);
DcbStage dcb_session_stage (DcbSession *self);

/* Who is waited for. -1 once the game is over. */
int dcb_session_actor (DcbSession *self);

gboolean dcb_session_is_computer (DcbSession *self, int seat, DcbLevel *level);

/* Round the table from that seat on; the seat itself if only computers play. */
int dcb_session_first_person (DcbSession *self, int seat);

void dcb_session_set_always_wait (DcbSession *self, gboolean always_wait);
void dcb_session_set_preview (DcbSession *self, gboolean preview);

/* Charges the time up to `now` to whoever must act. The session calls it often enough by itself. */
void dcb_session_run_clock (DcbSession *self, gint64 now);

/* Turns: dcb-turn-taking.c. */

/* The table cards selected for a play, or armed before the line; NULL for none. They keep their backing only where the
 * table shows the Force. */
void dcb_session_select (DcbSession *self, const DcbMove *play);
const DcbMove *dcb_session_selection (DcbSession *self);

/* A turn's last line plays the armed cards with it, if they stand. With none armed, it ends a quiet turn. */
gboolean dcb_session_draw (DcbSession *self, DcbLine line, GError **error);

/* Whether the player's handicap asks for a warning before that line. */
gboolean dcb_session_warns_of (DcbSession *self, DcbLine line);

gboolean dcb_session_pass (DcbSession *self, GError **error);

/* Plays the selection. Backing it needs the Force on show or the hand open, and a refill the hand open. */
gboolean dcb_session_play (DcbSession *self, gboolean backed, GError **error);
gboolean dcb_session_refill (DcbSession *self, DcbCard card, GError **error);

/* How many boxes dcb_session_claim() would take. */
int dcb_session_claimable (DcbSession *self);
gboolean dcb_session_claim (DcbSession *self, GError **error);

/* The draft: dcb-drafting.c. Computers take their cards at once, and so does anyone who has no choice left. */

void dcb_session_pool (DcbSession *self, DcbPool *pool);

/* The person whose turn it is takes the card, if the pool has it; or the one that a good player would. */
void dcb_session_draft (DcbSession *self, int card);
void dcb_session_suggest_draft (DcbSession *self);

/* Hands: dcb-hands.c. */

/* Whether that seat's hand can be asked for: a person's, or anyone's where hands are open. */
gboolean dcb_session_may_look (DcbSession *self, int seat);

/* Picks and refills drop the curtain by themselves; these two errands are asked for. */
void dcb_session_ask_to_look (DcbSession *self, int seat);
void dcb_session_ask_to_back (DcbSession *self);

/* As that screen may show it. */
void dcb_session_hand (DcbSession *self, DcbScreen screen, DcbHand *hand);

/* The owner's own act, on that screen. */
void dcb_session_open_hand (DcbSession *self, DcbScreen screen);

/* Back to the public screen, or to the curtain where the game cannot go on without the hand. */
void dcb_session_close_hand (DcbSession *self);

/* The screen is no longer being watched, so a hand that was opened behind a curtain there closes. */
void dcb_session_look_away (DcbSession *self, DcbScreen screen);

/* With the hand open. Indices are those of DcbHand. */
void dcb_session_toggle_pick (DcbSession *self, int index);
void dcb_session_suggest_pick (DcbSession *self);
gboolean dcb_session_confirm_pick (DcbSession *self);
void dcb_session_bring_forward (DcbSession *self, int queue_index);
void dcb_session_choose_refills (DcbSession *self, gboolean chooses);

/* Taking back: dcb-take-back.c. */

/* Undo and redo go by people's decisions, with the computers' replies and queued refills that follow. */
gboolean dcb_session_can_undo (DcbSession *self);
gboolean dcb_session_can_redo (DcbSession *self);
void dcb_session_undo (DcbSession *self);
void dcb_session_redo (DcbSession *self);

/* Who has to agree to the undo, because it would hide again a card that they have seen; or -1. */
int dcb_session_undo_needs (DcbSession *self);

/* "Play cards after all": whose quiet turn was the last move of a person, or -1; and taking back its pass, with the
 * computers' replies. It needs the same agreement as an undo. */
int dcb_session_passed_over (DcbSession *self);
void dcb_session_reclaim_cards (DcbSession *self);

/* Computers: dcb-thinking.c. */

/* If a computer is to move, gives its level and view. dcb_session_computer_moves() takes its answer. */
gboolean dcb_session_computer_turn (DcbSession *self, DcbLevel *level, DcbView *view);
gboolean dcb_session_computer_moves (DcbSession *self, const DcbMove *move, GError **error);

/* Whether computers pause, so that a person can follow their moves; and for how many milliseconds. */
void dcb_session_set_paced (DcbSession *self, gboolean paced);
guint dcb_move_pause (const DcbPosition *position);

/* Hints: dcb-hinting.c. */

/* A hint goes by the shared screen's view, and lasts until anything else changes. It selects the cards that it names.
 */
void dcb_session_ask_hint (DcbSession *self);

/* Its words, or NULL. `line`, which may be NULL, gets the line that it names, or DCB_NO_LINE. */
const char *dcb_session_hint (DcbSession *self, DcbLine *line);
