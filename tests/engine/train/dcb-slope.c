/* dcb_net_read() backwards: how each weight bears on an example's loss. */
#include "dcb-training.h"

#include <math.h>

static const float MOVES_WEIGHT = 1;

typedef struct
{
  const DcbNet *net, *turned;
  DcbNet *slope;
  const DcbShapeGraph *graph;
  DcbNetReading reading;
  DcbRow joints[DCB_MAX_JOINTS], whole, pool; /* the slopes of the rows of the round in hand */
} Pass;

/* The way back through dcb_rows_multiply(). */
DCB_HOT static void
undo_multiply (const DcbRow *sum_slopes, const DcbRow *rows, int count, const DcbMatrix *turned, DcbMatrix *slope,
               DcbRow *row_slopes)
{
  dcb_rows_multiply (row_slopes, sum_slopes, count, turned);
  for (int k = 0; k < DCB_WIDTH; k += 2)
    {
      DcbRowPart held[2][DCB_ROW_PARTS];

      DCB_FOR_EACH_PART (p)
        {
          held[0][p] = slope->row[k].part[p];
          held[1][p] = slope->row[k + 1].part[p];
        }
      for (int i = 0; i < count; i++)
        DCB_FOR_EACH_PART (p)
          {
            held[0][p] += sum_slopes[i].part[p] * rows[i].at[k];
            held[1][p] += sum_slopes[i].part[p] * rows[i].at[k + 1];
          }
      DCB_FOR_EACH_PART (p)
        {
          slope->row[k].part[p] = held[0][p];
          slope->row[k + 1].part[p] = held[1][p];
        }
    }
}

/* A cell's rows on the way forward, and their slopes. */
typedef struct
{
  const DcbRow *own, *told, *inner;
  DcbRow *own_slopes, *told_slopes, *bias_slope;
  int count;
} CellRows;

DCB_INLINE void
undo_cell (const DcbRow *sum_slopes, const DcbNetCell *turned, DcbNetCell *slope, CellRows rows)
{
  DcbRow inner[DCB_MAX_JOINTS];

  memset (inner, 0, rows.count * sizeof (DcbRow));
  undo_multiply (sum_slopes, rows.inner, rows.count, &turned->out, &slope->out, inner);
  for (int i = 0; i < rows.count; i++)
    {
      dcb_row_gate (&inner[i], &rows.inner[i]);
      dcb_row_add (rows.bias_slope, &inner[i]);
    }
  undo_multiply (inner, rows.own, rows.count, &turned->own, &slope->own, rows.own_slopes);
  undo_multiply (inner, rows.told, rows.count, &turned->told, &slope->told, rows.told_slopes);
}

static float
surprise (float wanted, float said)
{
  return wanted > 1e-4F ? wanted * logf (wanted / MAX (said, 1e-7F)) : 0;
}

DCB_INLINE void
undo_odds (Pass *pass, const DcbOutlook *wanted, DcbLoss *loss)
{
  const DcbNetReading *reading = &pass->reading;
  int tempo = pass->graph->tempo;
  DcbRow odds = { 0 };
  DcbOutlook said;

  dcb_outlook_init (&said, &reading->odds, wanted->boxes);
  for (int i = 0; i < DCB_WIDTH; i++)
    if (ABS (dcb_net_goal (said.boxes, i) - 1) < said.boxes)
      {
        odds.at[i] = said.reaches[i] - wanted->reaches[i];
        loss->outlook +=
            surprise (wanted->reaches[i], said.reaches[i]) + surprise (1 - wanted->reaches[i], 1 - said.reaches[i]);
      }
  dcb_row_add (&pass->slope->rows.odds_base[tempo], &odds);
  for (int head = 0; head < DCB_NET_HEADS; head++)
    undo_cell (&odds, &pass->turned->matrices.odds[tempo][head], &pass->slope->matrices.odds[tempo][head],
               (CellRows){ &reading->whole[DCB_NET_ROUNDS], &reading->pool[DCB_NET_ROUNDS - 1],
                           &reading->odds_inner[head], &pass->whole, &pass->pool,
                           &pass->slope->rows.odds_bias[tempo][head], 1 });
}

DCB_INLINE void
undo_moves (Pass *pass, const float *wanted, DcbLoss *loss)
{
  const DcbShapeGraph *graph = pass->graph;
  const DcbNetReading *reading = &pass->reading;
  DcbRow ends[DCB_MAX_JOINTS + 1] = { 0 }, whole = { 0 };
  float said[DCB_MAX_SHAPE_MOVES];

  dcb_shares_of_merit (reading->merit, graph->n_moves, said);
  for (int i = 0; i < graph->n_moves; i++)
    {
      float merit = MOVES_WEIGHT * (said[i] - wanted[i]);
      DcbRow inner = { 0 };

      loss->moves += surprise (wanted[i], said[i]);
      dcb_row_add_scaled (&pass->slope->rows.move_out, &reading->move_inner[i], merit);
      dcb_row_add_scaled (&inner, &pass->net->rows.move_out, merit);
      dcb_row_gate (&inner, &reading->move_inner[i]);
      dcb_row_add (&pass->slope->rows.move_kind[graph->moves[i].kind], &inner);
      dcb_row_add (&ends[graph->moves[i].from], &inner);
      dcb_row_add (&ends[graph->moves[i].to], &inner);
      dcb_row_add (&whole, &inner);
    }
  undo_multiply (ends, reading->joints[DCB_NET_ROUNDS], graph->n_joints, &pass->turned->matrices.move_ends,
                 &pass->slope->matrices.move_ends, pass->joints);
  undo_multiply (&whole, &reading->whole[DCB_NET_ROUNDS], 1, &pass->turned->matrices.move_whole,
                 &pass->slope->matrices.move_whole, &pass->whole);
}

DCB_INLINE void
undo_round (Pass *pass, int round)
{
  const DcbShapeGraph *graph = pass->graph;
  const DcbNetReading *reading = &pass->reading;
  const DcbRow *before = reading->joints[round];
  DcbNet *slope = pass->slope;
  DcbRow told[DCB_MAX_JOINTS], bias = { 0 };

  undo_cell (&pass->whole, &pass->turned->matrices.whole[round], &slope->matrices.whole[round],
             (CellRows){ &reading->whole[round], &reading->pool[round], &reading->whole_inner[round], &pass->whole,
                         &pass->pool, &slope->rows.whole_bias[round], 1 });
  for (int i = 0; i < graph->n_joints; i++)
    dcb_row_add_scaled (&pass->joints[i], &pass->pool, DCB_NET_POOLING);
  pass->pool = bias;
  memset (told, 0, graph->n_joints * sizeof (DcbRow));
  undo_cell (
      pass->joints, &pass->turned->matrices.joints[round], &slope->matrices.joints[round],
      (CellRows){ before, reading->told[round], reading->inner[round], pass->joints, told, &bias, graph->n_joints });
  dcb_row_add (&slope->rows.joint_bias[round], &bias);
  undo_multiply (&bias, &reading->whole[round], 1, &pass->turned->matrices.news[round], &slope->matrices.news[round],
                 &pass->whole);
  for (const DcbGraphChain *chain = graph->chains; chain < graph->chains + graph->n_chains; chain++)
    for (int way = 0; way < 2 && chain->to != DCB_NO_JOINT; way++)
      {
        int hearer = way ? chain->from : chain->to, teller = way ? chain->to : chain->from;

        dcb_row_add_product (&pass->joints[teller], &told[hearer], &pass->net->rows.passes[round][chain->kind]);
        dcb_row_add_product (&slope->rows.passes[round][chain->kind], &told[hearer], &before[teller]);
      }
}

DCB_HOT void
dcb_add_slope (const DcbNet *net, const DcbNet *turned, const DcbExample *example, DcbNet *slope, DcbLoss *loss)
{
  const DcbShapeGraph *graph = &example->graph;
  Pass pass;

  pass.net = net;
  pass.turned = turned;
  pass.slope = slope;
  pass.graph = graph;
  pass.whole = pass.pool = (DcbRow){ 0 };
  memset (pass.joints, 0, graph->n_joints * sizeof (DcbRow));
  dcb_net_read (net, graph, &pass.reading);
  loss->count++;
  undo_odds (&pass, &example->outlook, loss);
  undo_moves (&pass, example->best, loss);
  for (int round = DCB_NET_ROUNDS - 1; round >= 0; round--)
    undo_round (&pass, round);
  for (const DcbGraphChain *chain = graph->chains; chain < graph->chains + graph->n_chains; chain++)
    {
      dcb_row_add (&slope->rows.chain[chain->kind], &pass.joints[chain->from]);
      if (chain->to != DCB_NO_JOINT)
        dcb_row_add (&slope->rows.chain[chain->kind], &pass.joints[chain->to]);
    }
  for (int i = 0; i < graph->n_facts; i++)
    dcb_row_add (&slope->rows.fact[graph->facts[i]], &pass.whole);
}
