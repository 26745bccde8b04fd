/* The variants that a tuning can reach. A knob is an unlocked setting, or the count of cards that change together, with
 * the few values that are worth trying; a point gives each knob one of them. */
#pragma once

#include "dcb-locks.h"
#include "dcb-rules.h"

enum
{
  DCB_MAX_KNOBS = 64 + DCB_MAX_KINDS,
  DCB_MAX_NOTCHES = 24,
};

typedef struct
{
  const DcbSetting *setting; /* NULL for cards */
  DcbKinds cards;
  int values[DCB_MAX_NOTCHES]; /* rising; for cards, the copies to add to each kind */
  int n_values;
  int home; /* the index of the value that changes nothing */
} DcbKnob;

typedef struct
{
  DcbRules *base;
  DcbLocks locks;
  GPtrArray *warnings; /* private */
  int count;
  DcbKnob knobs[DCB_MAX_KNOBS];
} DcbKnobs;

/* Notches from each knob's home, so all zeros is the base. */
typedef struct
{
  gint8 turns[DCB_MAX_KNOBS];
} DcbTunePoint;

DcbKnobs *dcb_knobs_new (const DcbRules *base, const DcbLocks *locks);
void dcb_knobs_free (DcbKnobs *knobs);

/* Turns home the knobs that the others have left without effect, and compiles the point. NULL if it cannot be played,
 * loses cards unasked, or earns a warning that the base does not have. */
DcbRules *dcb_knobs_compile (const DcbKnobs *knobs, DcbTunePoint *point);

int dcb_tune_point_count_changes (const DcbTunePoint *point);

/* How unlike two points are to a designer: 2 for each rule and 1 for each count that is more than a notch apart. */
int dcb_knobs_distance (const DcbKnobs *knobs, const DcbTunePoint *a, const DcbTunePoint *b);

/* The cards that are added or taken out. */
int dcb_knobs_count_copies (const DcbKnobs *knobs, const DcbTunePoint *point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbKnobs, dcb_knobs_free)
