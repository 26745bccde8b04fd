/* What a session does about endings, pauses and the next game. */
#pragma once

#include "dcb-session.h"

/* Endings: dcb-session-ending.c. */

/* A bit for each person who could resign now. */
guint dcb_session_may_resign (DcbSession *self);
void dcb_session_resign (DcbSession *self, int seat);

/* The seats that can no longer be caught, if the people may agree to stop for that reason; otherwise 0. They may not in
 * a match of pairs, where every point counts. */
guint dcb_session_sure_winners (DcbSession *self);
void dcb_session_agree_to_end (DcbSession *self);

/* Whether to suggest that: not in the turn that decides it, whose boxes are still being taken, nor once it has been
 * declined, and not to people who are only losing to a computer. */
gboolean dcb_session_offers_end (DcbSession *self);
void dcb_session_decline_end (DcbSession *self);

/* Whether the game has ended early, and the undo of that. A player who lost on time gets some back. */
gboolean dcb_session_ended_early (DcbSession *self);
void dcb_session_take_back_ending (DcbSession *self);

/* Time: dcb-session-time.c. */

/* Only a game between computers can be paused. */
gboolean dcb_session_can_pause (DcbSession *self);
gboolean dcb_session_is_paused (DcbSession *self);
void dcb_session_set_paused (DcbSession *self, gboolean paused);

/* The clocks stand still from a hold until its release, as for a dialog. */
void dcb_session_hold_clocks (DcbSession *self);
void dcb_session_release_clocks (DcbSession *self);
