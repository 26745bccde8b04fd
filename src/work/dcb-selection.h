/* What the table cards that are selected for a play, or armed before the line, would do. It goes by a view, so at a
 * shared screen it looks at no hand. */
#pragma once

#include "dcb-view.h"

typedef enum
{
  DCB_OUTLOOK_NONE,        /* there is nothing to play, or too much */
  DCB_OUTLOOK_ARMED,       /* the line is still to be chosen */
  DCB_OUTLOOK_DRAWS_AGAIN, /* the line is not the turn's last */
  DCB_OUTLOOK_STANDS,
  DCB_OUTLOOK_LACKS_FORCE, /* it would stand with one, which the player may have */
  DCB_OUTLOOK_SPENT,       /* no card of it can ever stand again */
  DCB_OUTLOOK_VOID,
} DcbPlayOutlook;

typedef struct
{
  DcbPlayOutlook outlook;
  gboolean restricts;
  gboolean futile; /* all that it does is to leave an open box in reach */
  DcbLines left;   /* to the next player, if it restricts; with the Force, where that is lacking */
} DcbPlayForecast;

/* Whether a line is due, and cards may follow it in this turn. */
gboolean dcb_selection_can_arm (const DcbView *view);

/* Whether the player on turn is known to hold a Force. */
gboolean dcb_selection_holds_force (const DcbView *view);

/* Whether backing is on offer: with a hidden hand, whenever that has a card. */
gboolean dcb_selection_may_back (const DcbView *view);

/* Whether it has a card, and no more than may be played at once. */
gboolean dcb_selection_is_playable (const DcbView *view, const DcbMove *play);

/* Where a line is due, `line` is the one that is being considered, or DCB_NO_LINE. */
void dcb_selection_forecast (const DcbView *view, const DcbMove *play, DcbLine line, DcbPlayForecast *forecast);

/* The same in a sentence. `target` is the next player's name. */
char *dcb_selection_explain (const DcbView *view, const DcbMove *play, DcbLine line, const char *target);

/* The lines that one card on a seat's table would leave to the player whom it is aimed at, who is returned. For a Force
 * they are those that two would leave. -1 if it restricts nothing. */
int dcb_selection_card_lines (const DcbView *view, int owner, DcbCard card, DcbLines *lines);
