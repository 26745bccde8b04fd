/* The net's arithmetic. Every sum has a fixed order and none is fused, so all processors get the same bits. */
#pragma once

#include "dcb-shape-key.h"

enum
{
  DCB_WIDTH = 32,
  DCB_ROW_PARTS = DCB_WIDTH / 8,
};

typedef float DcbRowPart __attribute__ ((vector_size (32), aligned (4)));
typedef gint32 DcbRowMask __attribute__ ((vector_size (32)));

typedef union
{
  DcbRowPart part[DCB_ROW_PARTS];
  float at[DCB_WIDTH];
} DcbRow;

typedef struct
{
  DcbRow row[DCB_WIDTH];
} DcbMatrix;

#define DCB_FOR_EACH_PART(p) DCB_UNROLLED for (int p = 0; (p) < DCB_ROW_PARTS; (p)++)

DCB_INLINE void
dcb_row_add (DcbRow *sum, const DcbRow *row)
{
  DCB_FOR_EACH_PART (p)
    sum->part[p] += row->part[p];
}

DCB_INLINE void
dcb_row_add_scaled (DcbRow *sum, const DcbRow *row, float factor)
{
  DCB_FOR_EACH_PART (p)
    sum->part[p] += row->part[p] * factor;
}

DCB_INLINE void
dcb_row_add_product (DcbRow *sum, const DcbRow *a, const DcbRow *b)
{
  DCB_FOR_EACH_PART (p)
    sum->part[p] += a->part[p] * b->part[p];
}

/* Zeroes the row wherever the gate is not positive. */
DCB_INLINE void
dcb_row_gate (DcbRow *row, const DcbRow *gate)
{
  DCB_FOR_EACH_PART (p)
    row->part[p] = (DcbRowPart) ((DcbRowMask) row->part[p] & (gate->part[p] > 0));
}

DCB_INLINE float
dcb_row_dot (const DcbRow *a, const DcbRow *b)
{
  DcbRowPart sum = { 0 };

  DCB_FOR_EACH_PART (p)
    sum += a->part[p] * b->part[p];
  return ((sum[0] + sum[1]) + (sum[2] + sum[3])) + ((sum[4] + sum[5]) + (sum[6] + sum[7]));
}

DCB_INLINE void
dcb_rows_add_few (DcbRow *sums, const DcbRow *rows, int count, const DcbMatrix *matrix)
{
  DcbRowPart held[2][DCB_ROW_PARTS];

  DCB_UNROLLED
  for (int i = 0; i < count; i++)
    DCB_FOR_EACH_PART (p)
      held[i][p] = sums[i].part[p];
  for (int k = 0; k < DCB_WIDTH; k++)
    DCB_FOR_EACH_PART (p)
      DCB_UNROLLED
  for (int i = 0; i < count; i++)
    held[i][p] += matrix->row[k].part[p] * rows[i].at[k];
  DCB_UNROLLED
  for (int i = 0; i < count; i++)
    DCB_FOR_EACH_PART (p)
      sums[i].part[p] = held[i][p];
}

/* Adds each row times the matrix to its sum. */
void dcb_rows_multiply (DcbRow *sums, const DcbRow *rows, int count, const DcbMatrix *matrix);

/* Within 0.1% of e to the x, for x up to 20 either way; the C library's last bit differs between machines. */
DCB_INLINE float
dcb_rough_exp (float x)
{
  float step = CLAMP (x, -20, 20) / 64;
  float power = 1 + step * (1 + step * (0.5F + step * (1 / 6.0F + step * (1 / 24.0F + step / 120))));

  for (int i = 0; i < 6; i++)
    power *= power;
  return power;
}
