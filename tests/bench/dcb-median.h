/* The middle one of some timings. */
#pragma once

#include <stdlib.h>

static inline int
dcb_compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorts them. */
static inline double
dcb_median (double *values, int count)
{
  qsort (values, count, sizeof values[0], dcb_compare_doubles);
  return values[count / 2];
}
