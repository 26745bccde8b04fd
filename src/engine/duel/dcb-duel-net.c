#include "dcb-duel-net.h"

#include <math.h>

typedef float Floats __attribute__ ((vector_size (32), may_alias));
typedef guint16 Shorts __attribute__ ((vector_size (32), may_alias));

const DcbDuelNet dcb_duel_learnt_net = {
#include "dcb-duel-weights.inc"
};

DCB_INLINE void
rectify (float *values, int count)
{
  for (int i = 0; i < count; i++)
    values[i] = (values[i] + fabsf (values[i])) / 2;
}

DCB_INLINE void
run_first_layer (const DcbDuelNet *net, const DcbDuelFeatures *features, float *outputs)
{
  Shorts sums[DCB_DUEL_WIDE * sizeof (gint16) / sizeof (Shorts)] = { 0 };
  gint16 totals[DCB_DUEL_WIDE];

  for (int feature = 0; feature < DCB_DUEL_FEATURES; feature++)
#pragma GCC unroll 8
    for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
      sums[i] += ((const Shorts *) net->first[features->rows[feature]])[i];
  memcpy (totals, sums, sizeof totals);
  for (int i = 0; i < DCB_DUEL_WIDE; i++)
    outputs[i] = (float) MAX (totals[i], 0) / DCB_DUEL_GRAIN;
}

/* Both later layers have as many outputs. */
DCB_INLINE void
run_layer (const float (*weights)[DCB_DUEL_NARROW], const float *inputs, int n_inputs, float *outputs)
{
  const Floats *row = (const Floats *) weights[n_inputs];
  Floats a = row[0], b = row[1], c = row[2], d = row[3];

  G_STATIC_ASSERT (sizeof *weights == 4 * sizeof (Floats));
  for (int input = 0; input < n_inputs; input++)
    {
      row = (const Floats *) weights[input];
      a += row[0] * inputs[input];
      b += row[1] * inputs[input];
      c += row[2] * inputs[input];
      d += row[3] * inputs[input];
    }
  ((Floats *) outputs)[0] = a;
  ((Floats *) outputs)[1] = b;
  ((Floats *) outputs)[2] = c;
  ((Floats *) outputs)[3] = d;
}

DCB_HOT void
dcb_duel_net_run (const DcbDuelNet *net, const DcbDuelFeatures *features, DcbDuelLayers *layers)
{
  run_first_layer (net, features, layers->wide);
  run_layer (net->second, layers->wide, DCB_DUEL_WIDE, layers->narrow);
  rectify (layers->narrow, DCB_DUEL_NARROW);
  run_layer (net->third, layers->narrow, DCB_DUEL_NARROW, layers->outputs);
  for (int cell = 0; cell < DCB_DUEL_CELLS; cell++)
    {
      /* The logistic function, with a polynomial for the exponential. */
      float x = fabsf (layers->outputs[cell]) / 2, root = 1 + x * (1 + x * (0.5F + x * (1 / 6.0F + x * (1 / 24.0F))));

      layers->outputs[cell] = 0.5F + copysignf (0.5F - 1 / (1 + root * root), layers->outputs[cell]);
    }
}

DCB_HOT void
dcb_duel_net_value (const DcbDuelNet *net, const DcbPosition *position, DcbDuelWorth *worth)
{
  int lead = position->score[0] - position->score[1];
  int stake = position->step == DCB_STEP_OVER ? 0 : dcb_position_boxes_left (position);
  DcbDuelFeatures features = { 0 };
  DcbDuelLayers layers = { 0 };

  if (stake > 0)
    {
      dcb_duel_describe (position, &features);
      dcb_duel_net_run (net, &features, &layers);
    }
  for (int cell = 0; cell < DCB_DUEL_CELLS; cell++)
    {
      int at = dcb_duel_cell (features.heir, cell / DCB_DUEL_COUNTS, cell % DCB_DUEL_COUNTS);
      float boxes = stake > 0 ? (float) features.lead + DCB_DUEL_BOX_SCALE * layers.outputs[DCB_DUEL_CELLS + cell] : 0;

      worth->boxes[at] = CLAMP (features.heir == 0 ? boxes : -boxes, lead - stake, lead + stake);
      if (stake == 0 || ABS (lead) > stake)
        worth->chance[at] = lead == 0 ? 0.5F : (float) (lead > 0);
      else
        worth->chance[at] = features.heir == 0 ? layers.outputs[cell] : 1 - layers.outputs[cell];
    }
}
