/* Between the lab's figures and a design's history. */
#pragma once

#include "dcb-balance.h"
#include "dcb-design.h"

/* Adds what was measured to the design's history. Call it as often as there are new figures: it emits no "changed". */
void dcb_design_record_balance (DcbDesign *design, const DcbBalance *balance);

/* The same for a candidate of a tuning, which is worth a draft even if the design is otherwise untouched. */
void dcb_design_record_candidate (DcbDesign *design, const DcbBalance *balance);

/* Unknown for a measure that the attempt lacks. */
DcbFigure dcb_attempt_measure (const DcbAttempt *attempt, DcbMeasure measure);
