#include "dcb-net.h"

enum
{
  N_WEIGHTS = sizeof (DcbNet) / sizeof (float)
};

static const gint16 stored[N_WEIGHTS] = {
#include "dcb-net-weights.inc"
};

static gpointer
load (gpointer data)
{
  static union
  {
    DcbNet net;
    float weights[N_WEIGHTS];
  } __attribute__ ((aligned (64))) loaded;

  for (int i = 0; i < N_WEIGHTS; i++)
    loaded.weights[i] = (float) stored[i] / DCB_NET_WEIGHT_UNIT;
  return &loaded.net;
}

const DcbNet *
dcb_net_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

DCB_HOT void
dcb_rows_multiply (DcbRow *sums, const DcbRow *rows, int count, const DcbMatrix *matrix)
{
  for (int i = 0; i + 1 < count; i += 2)
    dcb_rows_add_few (sums + i, rows + i, 2, matrix);
  if (count & 1)
    dcb_rows_add_few (sums + count - 1, rows + count - 1, 1, matrix);
}

/* Adds to `sums`. */
DCB_INLINE void
run_cell (const DcbNetCell *cell, const DcbRow *bias, const DcbRow *own, const DcbRow *told, int count, DcbRow *inner,
          DcbRow *sums)
{
  for (int i = 0; i < count; i++)
    inner[i] = *bias;
  dcb_rows_multiply (inner, own, count, &cell->own);
  dcb_rows_multiply (inner, told, count, &cell->told);
  for (int i = 0; i < count; i++)
    dcb_row_gate (&inner[i], &inner[i]);
  dcb_rows_multiply (sums, inner, count, &cell->out);
}

DCB_INLINE void
begin (const DcbNet *net, const DcbShapeGraph *graph, DcbNetReading *reading)
{
  memset (reading->joints[0], 0, graph->n_joints * sizeof (DcbRow));
  for (const DcbGraphChain *chain = graph->chains; chain < graph->chains + graph->n_chains; chain++)
    {
      dcb_row_add (&reading->joints[0][chain->from], &net->rows.chain[chain->kind]);
      if (chain->to != DCB_NO_JOINT)
        dcb_row_add (&reading->joints[0][chain->to], &net->rows.chain[chain->kind]);
    }
  reading->whole[0] = (DcbRow){ 0 };
  for (int i = 0; i < graph->n_facts; i++)
    dcb_row_add (&reading->whole[0], &net->rows.fact[graph->facts[i]]);
}

DCB_INLINE void
run_round (const DcbNet *net, const DcbShapeGraph *graph, DcbNetReading *reading, int round)
{
  const DcbRow *before = reading->joints[round];
  DcbRow *after = reading->joints[round + 1], *told = reading->told[round];
  DcbRow bias = net->rows.joint_bias[round], pool = { 0 };

  memset (told, 0, graph->n_joints * sizeof (DcbRow));
  for (const DcbGraphChain *chain = graph->chains; chain < graph->chains + graph->n_chains; chain++)
    if (chain->to != DCB_NO_JOINT)
      {
        dcb_row_add_product (&told[chain->from], &before[chain->to], &net->rows.passes[round][chain->kind]);
        dcb_row_add_product (&told[chain->to], &before[chain->from], &net->rows.passes[round][chain->kind]);
      }
  dcb_rows_multiply (&bias, &reading->whole[round], 1, &net->matrices.news[round]);
  memcpy (after, before, graph->n_joints * sizeof (DcbRow));
  run_cell (&net->matrices.joints[round], &bias, before, told, graph->n_joints, reading->inner[round], after);
  for (int i = 0; i < graph->n_joints; i++)
    dcb_row_add_scaled (&pool, &after[i], DCB_NET_POOLING);
  reading->pool[round] = pool;
  reading->whole[round + 1] = reading->whole[round];
  run_cell (&net->matrices.whole[round], &net->rows.whole_bias[round], &reading->whole[round], &pool, 1,
            &reading->whole_inner[round], &reading->whole[round + 1]);
}

DCB_INLINE void
judge_moves (const DcbNet *net, const DcbShapeGraph *graph, DcbNetReading *reading)
{
  DcbRow ends[DCB_MAX_JOINTS + 1], whole = { 0 };

  memset (ends, 0, graph->n_joints * sizeof (DcbRow));
  ends[DCB_NO_JOINT] = whole;
  dcb_rows_multiply (ends, reading->joints[DCB_NET_ROUNDS], graph->n_joints, &net->matrices.move_ends);
  dcb_rows_multiply (&whole, &reading->whole[DCB_NET_ROUNDS], 1, &net->matrices.move_whole);
  for (int i = 0; i < graph->n_moves; i++)
    {
      DcbRow inner = whole;

      dcb_row_add (&inner, &net->rows.move_kind[graph->moves[i].kind]);
      dcb_row_add (&inner, &ends[graph->moves[i].from]);
      dcb_row_add (&inner, &ends[graph->moves[i].to]);
      dcb_row_gate (&inner, &inner);
      reading->move_inner[i] = inner;
      reading->merit[i] = dcb_row_dot (&inner, &net->rows.move_out);
    }
}

DCB_HOT void
dcb_net_read (const DcbNet *net, const DcbShapeGraph *graph, DcbNetReading *reading)
{
  begin (net, graph, reading);
  for (int round = 0; round < DCB_NET_ROUNDS; round++)
    run_round (net, graph, reading, round);
  reading->odds = net->rows.odds_base[graph->tempo];
  for (int head = 0; head < DCB_NET_HEADS; head++)
    run_cell (&net->matrices.odds[graph->tempo][head], &net->rows.odds_bias[graph->tempo][head],
              &reading->whole[DCB_NET_ROUNDS], &reading->pool[DCB_NET_ROUNDS - 1], 1, &reading->odds_inner[head],
              &reading->odds);
  if (graph->n_moves > 0)
    judge_moves (net, graph, reading);
}

DCB_HOT void
dcb_outlook_init (DcbOutlook *outlook, const DcbRow *odds, int boxes)
{
  outlook->boxes = boxes;
  for (int i = 0; i < DCB_WIDTH; i++)
    outlook->reaches[i] = 1 / (1 + dcb_rough_exp (-odds->at[i]));
}

DCB_HOT void
dcb_shares_of_merit (const float *merits, int count, float *shares)
{
  float top = -G_MAXFLOAT, total = 0;

  for (int i = 0; i < count; i++)
    top = MAX (top, merits[i]);
  for (int i = 0; i < count; i++)
    total += shares[i] = dcb_rough_exp (merits[i] - top);
  for (int i = 0; i < count; i++)
    shares[i] /= total;
}
