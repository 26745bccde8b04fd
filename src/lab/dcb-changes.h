/* What a tuning changes, for people and for programs. */
#pragma once

#include "dcb-knobs.h"

/* The key of its setting or first card. */
char *dcb_knob_key (const DcbKnob *knob, const DcbVariant *variant);

/* Translated: "Cards Dealt", "Compass cards"; and "Compass cards: 5 → 3 each". */
char *dcb_knob_label (const DcbKnob *knob, const DcbVariant *variant);
char *dcb_knob_describe (const DcbKnob *knob, const DcbVariant *from, const DcbVariant *to);

typedef struct
{
  char *key, *to; /* as --set takes them */
  char *text;     /* translated: "Force cards: 7 → 4" */
} DcbChange;

/* Of DcbChange, between variants that have the same kinds of card. */
GPtrArray *dcb_variant_changes (const DcbVariant *from, const DcbVariant *to);
