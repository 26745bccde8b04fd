/* The parts of the page. Each changes the sketch, and the page then has all of them show it. */
#pragma once

#include <adwaita.h>

#include "dcb-answer.h"
#include "dcb-sketch.h"
#include "dcb-theme.h"

typedef struct
{
  DcbSketch *sketch;
  DcbPlayers players;
  DcbSketchFault *fault; /* NULL while the position is possible */
} DcbEasel;

/* The board, and whose pen draws on it. The answer may be NULL. */
#define DCB_TYPE_POSITION_BOARD (dcb_position_board_get_type ())
G_DECLARE_FINAL_TYPE (DcbPositionBoard, dcb_position_board, DCB, POSITION_BOARD, GtkBox)

void dcb_position_board_show (DcbPositionBoard *self, const DcbEasel *easel, const DcbAnswer *answer);
void dcb_position_board_focus (DcbPositionBoard *self);

/* All that is not on the board. */
#define DCB_TYPE_POSITION_FORM (dcb_position_form_get_type ())
G_DECLARE_FINAL_TYPE (DcbPositionForm, dcb_position_form, DCB, POSITION_FORM, GtkBox)

void dcb_position_form_show (DcbPositionForm *self, const DcbEasel *easel);

/* One seat of that form. */
#define DCB_TYPE_POSITION_SEAT (dcb_position_seat_get_type ())
G_DECLARE_FINAL_TYPE (DcbPositionSeat, dcb_position_seat, DCB, POSITION_SEAT, GtkBox)

void dcb_position_seat_show (DcbPositionSeat *self, const DcbEasel *easel, int seat);

/* Has a DcbCardPicker show a heap, and change it. Returns whether the rules have such a heap. */
gboolean dcb_position_show_heap (GtkWidget *picker, const DcbEasel *easel, DcbHeapKind kind, int seat,
                                 const char *name);

/* Who is to move, why the position is impossible, or its solution. Signal: "answered" (), as that comes and goes. */
#define DCB_TYPE_POSITION_VERDICT (dcb_position_verdict_get_type ())
G_DECLARE_FINAL_TYPE (DcbPositionVerdict, dcb_position_verdict, DCB, POSITION_VERDICT, GtkBox)

/* Forgets any answer. */
void dcb_position_verdict_show (DcbPositionVerdict *self, const DcbEasel *easel);
void dcb_position_verdict_solve (DcbPositionVerdict *self, const DcbGame *game);
void dcb_position_verdict_stop (DcbPositionVerdict *self);
gboolean dcb_position_verdict_is_solving (DcbPositionVerdict *self);

/* As much as is known so far, or NULL. */
const DcbAnswer *dcb_position_verdict_get_answer (DcbPositionVerdict *self);
