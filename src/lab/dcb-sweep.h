/* A variant's balance at each value of one or two settings, all on the same seed. */
#pragma once

#include "dcb-aims.h"
#include "dcb-balance.h"

typedef struct
{
  char *key;    /* one for dcb_variant_set(), or "size" for columns and rows together */
  char *label;  /* translated */
  GStrv values; /* as files have them */
  GStrv value_labels;
} DcbAxis;

typedef struct
{
  DcbVariant *variant;
  char *problem; /* why it cannot be played; NULL when it can */
  gint64 games;  /* 0 until it has been played to the end */
  double fair_share;
  DcbFigure figures[DCB_N_MEASURES];
  DcbAim aims[DCB_N_MEASURES];
} DcbSweepCell;

typedef struct
{
  DcbVariant *base;
  DcbLevel level;
  guint64 seed;
  int n_axes;
  DcbAxis axes[2];
  int n_cells;
  DcbSweepCell *cells; /* the first axis varies fastest */
  int present;         /* the cell that has the designer's own values, at first the base's; -1 for none */
} DcbSweep;

enum
{
  DCB_SWEEP_MAX_CELLS = 1024
};

typedef struct
{
  int from, to, step;
} DcbSweepRange;

/* The values that are worth trying on this variant: all of a choice, but a few of a race. FALSE for a key that has no
 * such range, as a count of the deck has none. */
gboolean dcb_sweep_usual_range (const DcbVariant *variant, const char *key, DcbSweepRange *range);

/* Each of one or two axes reads "deck.force=0..12", "deal=4..16:4" (in steps of 4), "side=half,edge", or just "side"
 * for its usual range. Fails on a wrong key or value, or when no cell can be played. Nothing is played yet. */
DcbSweep *dcb_sweep_new (const DcbVariant *base, const char *const *axes, DcbLevel level, guint64 seed, GError **error);
void dcb_sweep_free (DcbSweep *sweep);

/* Plays the cells that have not had that many games. FALSE when stopped; the finished cells stay. */
gboolean dcb_sweep_play (DcbSweep *sweep, gint64 games, const DcbWork *work);

/* The cell that plays as this variant does, or -1. */
int dcb_sweep_find (const DcbSweep *sweep, const DcbVariant *variant);

/* Which value of an axis a cell has, and its values as "deal=8 side=edge". */
int dcb_sweep_cell_value (const DcbSweep *sweep, int cell, int axis);
char *dcb_sweep_cell_id (const DcbSweep *sweep, int cell);

/* For a key of an axis or of a tuning: "Cards Dealt", "Force cards". */
char *dcb_variant_key_label (const DcbVariant *variant, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbSweep, dcb_sweep_free)
