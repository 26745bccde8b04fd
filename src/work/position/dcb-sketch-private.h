#pragma once

#include "dcb-sketch.h"
#include "dcb-steps.h"

typedef struct
{
  gboolean on;
  gboolean decided; /* by its first touch: */
  gboolean draws;
  int box_owner;
  gboolean has_step;
} DcbSketchStroke;

struct _DcbSketch
{
  DcbOpenFile parent_instance;
  DcbSteps steps; /* of DcbGame */
  DcbSketchStroke stroke;
  gboolean forgotten;
};

/* Makes it the next step, unless nothing has changed. The rules may be the same as before. */
void dcb_sketch_commit (DcbSketch *self, const DcbRules *rules, const DcbSetup *setup);

/* An empty board, past the first round, with no cards left. */
void dcb_sketch_blank (DcbSetup *setup, const DcbRules *rules);

/* Gives a blank setup as much of another's turn and cards as its rules have room for. */
void dcb_sketch_carry_cards (DcbSetup *setup, const DcbRules *rules, const DcbGame *from);
