/* Decides which of a game's cards may be seen. It goes by the position in play, whatever position is being looked at:
 * while that has hidden cards, a hand shows only by its owner's act, and all of them only when everyone agrees. */
#pragma once

#include "dcb-game.h"
#include "dcb-view.h"

/* The error of anything that would show a hidden card. */
#define DCB_GATE_ERROR (dcb_gate_error_quark ())
#define DCB_GATE_ERROR_CLOSED 0
GQuark dcb_gate_error_quark (void);

/* Tells apart the places where one game is on show, such as two windows. */
typedef gconstpointer DcbScreen;

typedef struct DcbGate DcbGate;

DcbGate *dcb_gate_new (void);
void dcb_gate_free (DcbGate *gate);

/* Takes note of the position in play. An agreement lapses. */
void dcb_gate_follow (DcbGate *gate, const DcbGame *game, const DcbNode *in_play);

/* Until it follows the game again, nothing in it counts as hidden. */
void dcb_gate_waive (DcbGate *gate);

/* For when every player has said so. */
void dcb_gate_agree (DcbGate *gate);

/* Whether all cards may be seen, because none is hidden or everyone has agreed. `error` may be NULL. */
gboolean dcb_gate_is_open (const DcbGate *gate, GError **error);

/* Whether it is open only because everyone has agreed. */
gboolean dcb_gate_is_open_by_agreement (const DcbGate *gate);

/* A position through those eyes if the gate is open, and otherwise through the public's. */
void dcb_gate_view (const DcbGate *gate, const DcbPosition *position, int eyes, DcbView *view);

/* What the table shows during play, and hints go by: the public's view, or that of the only person playing. */
void dcb_gate_table_view (const DcbGate *gate, const DcbPosition *position, DcbView *view);

/* Whether people have hands to hide from each other. */
gboolean dcb_gate_has_curtain (const DcbGate *gate);

/* A person lifts the curtain from their own hand, on one screen. No other hand stays open. */
void dcb_gate_lift (DcbGate *gate, int seat, DcbScreen screen);
void dcb_gate_drop (DcbGate *gate);

/* With a NULL screen: on any. */
gboolean dcb_gate_shows_hand (const DcbGate *gate, int seat, DcbScreen screen);
