/* A game that stops before its last line. */
#pragma once

#include "dcb-position.h"

typedef enum
{
  DCB_ENDING_NONE,
  DCB_ENDING_RESIGNATION,
  DCB_ENDING_AGREEMENT,
  DCB_ENDING_TIME,
  DCB_ENDINGS
} DcbEndingKind;

/* As files and JSON have them, from the resignation on, and then NULL. */
extern const char *const dcb_ending_ids[DCB_ENDINGS];

typedef struct
{
  DcbEndingKind kind;
  int seat; /* who resigned or ran out of time, and so loses, with any partner */
} DcbEnding;

static inline const char *
dcb_ending_id (DcbEndingKind kind)
{
  return dcb_ending_ids[kind - DCB_ENDING_RESIGNATION];
}

static inline gboolean
dcb_ending_has_loser (DcbEndingKind kind)
{
  return kind == DCB_ENDING_RESIGNATION || kind == DCB_ENDING_TIME;
}

/* The game is then over, and the best score among those who have not lost wins. */
void dcb_position_end (DcbPosition *position, DcbEnding ending);

/* What the boxes that are still open are worth: those that help whoever wins them, and those that harm. Both have the
 * sign that they have in a score. */
void dcb_position_open_points (const DcbPosition *position, int *welcome, int *unwelcome);

/* A bit for each seat of the side that will win alone, whatever is played from here; 0 if there is none. */
guint dcb_position_sure_winners (const DcbPosition *position);

/* Positive if the seat has done better in a finished game than the other, and negative if worse. */
int dcb_position_compare_seats (const DcbPosition *position, int seat, int other);
