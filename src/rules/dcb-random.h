/* SplitMix64: the only source of chance, so that a seed means the same on every machine. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} DcbRandom;

static inline guint64
dcb_random_next (DcbRandom *random)
{
  guint64 mixed = random->state += 0x9E3779B97F4A7C15U;

  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
  return mixed ^ mixed >> 31;
}

/* The numbered stream of a seed; streams are independent of each other. */
static inline DcbRandom
dcb_random_stream (guint64 seed, guint64 stream)
{
  DcbRandom random = { seed };

  random.state = dcb_random_next (&random) + stream;
  return (DcbRandom){ dcb_random_next (&random) };
}

/* From 0 to bound - 1. */
static inline int
dcb_random_below (DcbRandom *random, int bound)
{
  return (int) ((dcb_random_next (random) >> 32) * (guint64) bound >> 32);
}

/* Brings a uniform choice of `wanted` items to the front, in random order. */
static inline void
dcb_random_shuffle (DcbRandom *random, guint8 *items, int count, int wanted)
{
  for (int i = 0; i < wanted; i++)
    {
      int other = i + dcb_random_below (random, count - i);
      guint8 item = items[other];

      items[other] = items[i];
      items[i] = item;
    }
}
