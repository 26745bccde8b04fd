/* The input of one move, for every screen that takes one: drawing a line, arming or selecting table cards, previewing
 * what they would do, passing, playing and refilling. It works on a view, and leaves the move itself to its page.
 *
 * Signals:
 *   "move-chosen" (const DcbMove *move, GError **error)  the handler makes the move, or refuses it
 *   "selected" ()                                        by the user
 *   "changed" ()                                         the view, the offers or the selection
 *   "pointed" ()                                         at another line or card, which changes the preview
 *
 * Actions: move.pass, move.play, move.back, move.confirm (whichever of those two is the main one), move.refill (card)
 * and move.card-1 to move.card-6. */
#pragma once

#include "dcb-board-view.h"
#include "dcb-page.h"
#include "dcb-seat-panel.h"
#include "dcb-selection.h"

/* Each counts only at the step that it belongs to. */
typedef enum
{
  DCB_OFFER_PREVIEW = 1 << 0,
  DCB_OFFER_SELECT = 1 << 1,
  DCB_OFFER_BUTTONS = 1 << 2, /* the turn waits for Pass or Play */
  DCB_OFFER_PASS = 1 << 3,
  DCB_OFFER_PLAY = 1 << 4,
  DCB_OFFER_BACK = 1 << 5,
  DCB_OFFER_REFILL = 1 << 6,
  DCB_OFFER_REFILL_BUTTONS = 1 << 7, /* they name the cards of a hand */
  DCB_OFFER_ALL = (1 << 8) - 1,
  DCB_OFFER_ARM = 1 << 8 /* selecting before the line: the page plays the selection after it, or selects it again */
} DcbOffers;

#define DCB_TYPE_MOVE_INPUT (dcb_move_input_get_type ())
G_DECLARE_FINAL_TYPE (DcbMoveInput, dcb_move_input, DCB, MOVE_INPUT, GObject)

/* The page, which must keep it for life, gets its actions and keys. With NULL it has none. */
DcbMoveInput *dcb_move_input_new (DcbPage *page);

/* Both are copied; the players may be NULL. The selection stays as long as the position does. */
void dcb_move_input_pose (DcbMoveInput *self, const DcbView *view, const DcbPlayers *players, DcbOffers offers);
const DcbView *dcb_move_input_get_view (DcbMoveInput *self);
const DcbPlayers *dcb_move_input_get_players (DcbMoveInput *self);

/* Whether that is on offer, and possible now. */
gboolean dcb_move_input_offers (DcbMoveInput *self, DcbOffers offer);

/* A play, which is previewed with its backing if it has one. */
void dcb_move_input_select (DcbMoveInput *self, const DcbMove *play);
const DcbMove *dcb_move_input_get_selection (DcbMoveInput *self);

/* What the selection would do, after the line that is pointed at if one is due. With previews off, the outlook is
 * DCB_OUTLOOK_NONE unless the cards are spent. */
void dcb_move_input_forecast (DcbMoveInput *self, DcbPlayForecast *forecast);

/* The same in words; NULL if there is no selection, or nothing may be said. */
char *dcb_move_input_explain (DcbMoveInput *self);

/* What the card that is pointed at would leave; NULL if none is. */
char *dcb_move_input_explain_card (DcbMoveInput *self);

/* A line that is previewed while no other is pointed at; or DCB_NO_LINE. */
void dcb_move_input_suggest (DcbMoveInput *self, DcbLine line);

/* Why a play would waste cards that could still stand; NULL if it would not, or previews are off. */
char *dcb_move_input_warn (DcbMoveInput *self, const DcbMove *play);

/* These show the view, and listen to the widget from then on. The board gets the overlay with the preview, afresh
 * whenever something else is pointed at. */
void dcb_move_input_show_seat (DcbMoveInput *self, DcbSeatPanel *panel, int seat);
void dcb_move_input_show_board (DcbMoveInput *self, DcbBoardView *board, const DcbOverlay *overlay);
