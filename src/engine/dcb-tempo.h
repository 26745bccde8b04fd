/* Who runs out of spare lines first. They are the safe lines or, where all boxes harm and may be left, all that
 * complete none. */
#pragma once

#include "dcb-rules.h"

typedef enum
{
  DCB_TEMPO_LOST = -1, /* the player to move runs out first */
  DCB_TEMPO_OPEN,      /* too many are left to count */
  DCB_TEMPO_WON
} DcbTempo;

enum
{
  DCB_LAST_SAFE_LINES = 4, /* up to this many are counted out */
  DCB_LAST_WAITING_LINES = 7,
};

DcbTempo dcb_tempo_of_safe_lines (const DcbRules *rules, const DcbLines *drawn);
DcbTempo dcb_tempo_of_waiting_lines (const DcbRules *rules, const DcbLines *drawn);
