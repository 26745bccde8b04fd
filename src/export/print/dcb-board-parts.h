/* The parts of a board that the rules speak of, each with a place where a position shows it. */
#pragma once

#include "dcb-example.h"
#include "dcb-paint.h"

typedef struct
{
  const char *name; /* translated */
  char *meaning;
  DcbPoint at;  /* of its label, in dots from a1 */
  DcbLine line; /* DCB_NO_LINE for a dot or a box */
} DcbBoardPart;

/* Of DcbBoardPart, in the position of the example that shows most of them. */
GArray *dcb_board_parts (const DcbExample *example, DcbPosition *position);
