/* Tells a fresh act from the tail of the one before: the second half of a double click, or a key that is held or
 * pressed twice. Once a curtain or a hand has come or gone, a tail would land on something that nobody aimed at.
 * Times are the events' own, in milliseconds, so a slow machine judges as a fast one does. */
#pragma once

#include <glib.h>

enum
{
  DCB_TAIL_MS = 600 /* the least that `interval` should be */
};

typedef struct
{
  gboolean guarded;
  gboolean down;
  guint32 time;
  gconstpointer surface; /* of a click */
  double x, y;
  guint code; /* of a key */
} DcbLastAct;

/* Starts as zero. */
typedef struct
{
  DcbLastAct click, key;
} DcbTails;

/* The screen has changed: until the next fresh act, presses may be tails. */
void dcb_tails_guard (DcbTails *tails);

/* These two are told of every press, and return TRUE for a tail. */
gboolean dcb_tails_click (DcbTails *tails, guint32 time, guint interval, gconstpointer surface, double x, double y);
gboolean dcb_tails_key (DcbTails *tails, guint32 time, guint interval, guint code);

void dcb_tails_release_click (DcbTails *tails, guint32 time);
void dcb_tails_release_key (DcbTails *tails, guint32 time, guint code);
