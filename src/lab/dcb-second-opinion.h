/* Holds findings against what stronger players found. A game should suit both, so where they disagree the worse verdict
 * stands, and says that it is disputed. */
#pragma once

#include "dcb-findings.h"
#include "dcb-perfect-play.h"

/* The findings are of `balance`. */
void dcb_findings_check (GPtrArray *findings, const DcbBalance *balance, const DcbBalance *stronger);
void dcb_findings_check_seats (GPtrArray *findings, const DcbBalance *balance, const DcbPerfectPlay *perfect);
