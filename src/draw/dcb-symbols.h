/* Small signs for what is special about a variant. */
#pragma once

#include "dcb-paint.h"

typedef enum
{
  DCB_SYMBOL_NONE,
  DCB_SYMBOL_PENCIL,
  DCB_SYMBOL_DOWN,
  DCB_SYMBOL_RINGS,
  DCB_SYMBOL_GEM,
  DCB_SYMBOL_TURNS,
  DCB_SYMBOL_STAR,
  DCB_SYMBOL_JOINT,
  DCB_SYMBOL_NOTE,
  DCB_SYMBOL_RETURN,
  DCB_SYMBOL_OPEN_LOCK,
  DCB_SYMBOL_SCALES,
  DCB_SYMBOL_GIFT,
  DCB_SYMBOL_EQUALS,
  DCB_SYMBOL_STOPWATCH,
  DCB_SYMBOL_FLAG,
  DCB_SYMBOL_EYE,
  DCB_SYMBOL_NARROW_GAP,
  DCB_N_SYMBOLS
} DcbSymbol;

/* In the current source, within a circle. */
void dcb_paint_symbol (cairo_t *cr, DcbSymbol symbol, DcbPoint middle, double radius);
