/* The workshop's edits, to one of the variant's own cards. dcb-brush.h paints its region. */
#pragma once

#include "dcb-design.h"

typedef enum
{
  DCB_DEMAND_NONE,
  DCB_DEMAND_MUST,
  DCB_DEMAND_MUST_NOT
} DcbDemand;

/* Adds a copy of an own card of `source`, which may be the design's variant, under a name that no card has yet.
 * Returns the new card, or -1. */
int dcb_design_add_card (DcbDesign *self, const DcbVariant *source, DcbCard card);
void dcb_design_remove_card (DcbDesign *self, DcbCard card);

/* The id follows the name. */
void dcb_design_rename_card (DcbDesign *self, DcbCard card, const char *name);
void dcb_design_set_card_text (DcbDesign *self, DcbCard card, const char *text);
void dcb_design_set_card_colour (DcbDesign *self, DcbCard card, int colour);

void dcb_design_set_condition (DcbDesign *self, DcbCard card, DcbCondition condition, DcbDemand demand);
void dcb_design_set_match (DcbDesign *self, DcbCard card, gboolean any);
void dcb_design_set_effect (DcbDesign *self, DcbCard card, DcbEffect effect);

/* Only for an effect that counts them. A number out of range is brought into it. */
void dcb_design_set_boxes (DcbDesign *self, DcbCard card, int boxes);

/* Keeps hold of one card while edits, undo and redo rename it or move it. */
typedef struct
{
  char *id;
  DcbCard card;
  int n_kinds;
} DcbCardMark;

void dcb_card_mark_set (DcbCardMark *mark, const DcbVariant *variant, DcbCard card);

/* To be called after every change. FALSE once the card has gone. */
gboolean dcb_card_mark_follow (DcbCardMark *mark, const DcbVariant *variant);
