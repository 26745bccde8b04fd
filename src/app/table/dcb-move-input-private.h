/* Shared by the move input's two files: choosing, and previewing. */
#pragma once

#include "dcb-move-input.h"

struct _DcbMoveInput
{
  GObject parent_instance;
  DcbPage *page;
  DcbView view; /* it keeps its rules alive */
  DcbPlayers players;
  DcbOffers offers;
  DcbMove selection;
  DcbSeatPanel *selectable; /* weak */

  DcbBoardView *board; /* weak */
  DcbOverlay overlay;  /* the page's */
  DcbLine pointed_line, suggested;
  int pointed_seat, pointed_card; /* the card is -1 for none */
};

/* Shows the board again. */
void dcb_move_input_preview (DcbMoveInput *self);

void dcb_move_input_point_at_line (DcbMoveInput *self, int line);
void dcb_move_input_point_at_card (DcbMoveInput *self, int seat, int card);
