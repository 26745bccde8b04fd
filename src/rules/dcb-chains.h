/* Chains and loops: runs of boxes with two or three sides drawn, which fall together once opened. */
#pragma once

#include "dcb-position.h"

typedef struct
{
  DcbBoxes boxes;
  int length;
  gboolean loop;
  gboolean open; /* one of its boxes can be claimed now */
} DcbChain;

/* An array of DcbChain, in board order. */
GArray *dcb_position_chains (const DcbPosition *position);

/* The undrawn lines that neither complete a box nor draw a third side. Returns how many. */
int dcb_position_safe_lines (const DcbPosition *position, DcbLines *lines);
