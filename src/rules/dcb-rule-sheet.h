/* A variant's rules in plain, translated sentences. */
#pragma once

#include "dcb-rules.h"

typedef enum
{
  DCB_TOPIC_GAME,
  DCB_TOPIC_WINNING,
  DCB_TOPIC_SETUP,
  DCB_TOPIC_TURN,
  DCB_TOPIC_CARDS,
  DCB_TOPIC_VERDICT,
} DcbRuleTopic;

typedef struct
{
  DcbRuleTopic topic;
  const char *title;
  GPtrArray *sentences; /* of plain text */
} DcbRuleSection;

/* Of DcbRuleSection. Rules that change nothing are left out. */
GPtrArray *dcb_rule_sheet (const DcbRules *rules);

/* The same for people with no program to deal for them. */
GPtrArray *dcb_rule_sheet_for_paper (const DcbRules *rules);

/* For that: takes the sentences that set the game up as far as the deal, and adds to them. */
GPtrArray *dcb_rule_sheet_with_setup (const DcbRules *rules, GPtrArray *setup);

/* "6 × 6 dots · 2 players · 42 cards". The variant need not be playable. */
char *dcb_variant_summary (const DcbVariant *variant);
