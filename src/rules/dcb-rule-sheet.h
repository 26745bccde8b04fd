/* A variant's rules in plain, translated sentences. */
#pragma once

#include "dcb-rules.h"

typedef struct
{
  const char *title;
  GPtrArray *sentences; /* of plain text */
} DcbRuleSection;

/* Of DcbRuleSection. Rules that change nothing are left out. */
GPtrArray *dcb_rule_sheet (const DcbRules *rules);

/* "6 × 6 dots · 2 players · 42 cards". The variant need not be playable. */
char *dcb_variant_summary (const DcbVariant *variant);
