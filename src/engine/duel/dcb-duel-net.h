/* The learnt values of a duel: a network with two hidden layers, from features to a DcbDuelWorth. Its sums are made in
 * a fixed order and it calls no library function, so every machine gets the same bits. */
#pragma once

#include "dcb-duel-features.h"

enum
{
  DCB_DUEL_WIDE = 96,
  DCB_DUEL_NARROW = 32,
  DCB_DUEL_OUTPUTS = 2 * DCB_DUEL_CELLS,
  DCB_DUEL_BOX_SCALE = 8, /* boxes for each unit of output */
  DCB_DUEL_GRAIN = 256,   /* the first layer's weights are whole numbers, of this many to the unit */
};

typedef struct
{
  _Alignas(32) gint16 first[DCB_DUEL_ROWS][DCB_DUEL_WIDE];
  float second[DCB_DUEL_WIDE + 1][DCB_DUEL_NARROW]; /* the last row is the bias */
  float third[DCB_DUEL_NARROW + 1][DCB_DUEL_OUTPUTS];
} DcbDuelNet;

/* What each layer gives. The outputs are the heir's chances, by dcb_duel_cell() for seat 0, and then its gains. */
typedef struct
{
  _Alignas(32) float wide[DCB_DUEL_WIDE];
  float narrow[DCB_DUEL_NARROW];
  float outputs[DCB_DUEL_OUTPUTS];
} DcbDuelLayers;

/* The one that tests/engine/make-duel-weights.c has learnt. */
extern const DcbDuelNet dcb_duel_learnt_net;

void dcb_duel_net_run (const DcbDuelNet *net, const DcbDuelFeatures *features, DcbDuelLayers *layers);

/* Of a settled position, which may be over. */
void dcb_duel_net_value (const DcbDuelNet *net, const DcbPosition *position, DcbDuelWorth *worth);

/* Close to exp() from -8 to 0, and 0 from -64 down. */
static inline float
dcb_decay (float x)
{
  float power = 1 + MAX (x, -64.0F) / 64;

  power *= power;
  power *= power;
  power *= power;
  power *= power;
  power *= power;
  return power * power;
}
