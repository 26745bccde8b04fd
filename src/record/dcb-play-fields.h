/* What a starting position says of play so far, as the fields that XML and move lists share. */
#pragma once

#include "dcb-preamble.h"

extern const char *const dcb_text_play_keys[DCB_PLAY_FIELDS];

/* A field's text, or NULL where it is left out. For a seat: DCB_FIELD_TABLE, DCB_FIELD_HAND or DCB_FIELD_SPENT. */
char *dcb_play_field_text (const DcbGame *game, DcbPlayField field);
char *dcb_seat_field_text (const DcbGame *game, int seat, DcbSeatField field);

/* Whether it gives the cards as they are now, in place of deals. */
gboolean dcb_preamble_lays_cards (const DcbPreamble *preamble);

/* These give them to the game, unchecked but for their own form. On error `line` is the fault's. */
gboolean dcb_preamble_lay_cards (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error);
gboolean dcb_preamble_read_play (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error);
