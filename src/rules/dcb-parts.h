/* What cards are made of: one table of conditions and one of effects. They drive files, the editor, captions and
 * refusals, and dcb-masks.h gives the lines of the conditions that depend on the position. */
#pragma once

#include "dcb-bits.h"

/* The four sides come first, in the order of DcbBoard's outlines. */
typedef enum
{
  DCB_IF_NORTH,
  DCB_IF_SOUTH,
  DCB_IF_EAST,
  DCB_IF_WEST,
  DCB_IF_HORIZONTAL,
  DCB_IF_VERTICAL,
  DCB_IF_VIRGIN,
  DCB_IF_JOIN_OPPONENT,
  DCB_IF_JOIN_OWN,
  DCB_IF_JOIN_LAST,
  DCB_IF_LIKE_LAST,
  DCB_IF_OUTLINE,
  DCB_IF_SAFE,
  DCB_IF_BY_OWN_BOX,
  DCB_IF_BY_OPPONENT_BOX,
  DCB_CONDITIONS
} DcbCondition;

/* What of a position decides which lines meet a condition. */
typedef enum
{
  DCB_READS_BOARD_ALONE = 0,
  DCB_READS_DRAWN = 1 << 0,
  DCB_READS_LINE_OWNERS = 1 << 1,
  DCB_READS_BOX_OWNERS = 1 << 2,
  DCB_READS_LAST_LINE = 1 << 3,
} DcbReads;

/* How the lines that meet a condition change as a game goes on. */
typedef enum
{
  DCB_TREND_FIXED,
  DCB_TREND_SHRINKS,
  DCB_TREND_GROWS,
  DCB_TREND_ANY,
} DcbTrend;

/* Untranslated, like all text in the tables. */
typedef struct
{
  const char *caption;  /* short enough for a card */
  const char *sentence; /* with a %s for the card's name */
} DcbWording;

typedef struct
{
  const char *id;    /* in files, where "not-" before it turns it round */
  const char *label; /* finishes "The line must…" and "The line must not…" */
  DcbReads reads;
  DcbTrend trend;
  DcbWording must; /* empty for a side, whose words depend on the board */
  DcbWording must_not;
} DcbConditionInfo;

extern const DcbConditionInfo dcb_conditions[DCB_CONDITIONS];

typedef enum
{
  DCB_EFFECT_NONE,
  DCB_EFFECT_CAP,
  DCB_EFFECT_TWO_LINES,
  DCB_EFFECT_SHIELD,
  DCB_EFFECTS
} DcbEffect;

typedef struct
{
  const char *id;
  const char *label;
  const char *help;
  gboolean counts_boxes;   /* it takes `boxes` */
  gboolean changes_turns;  /* a box no longer earns exactly one more line, or a line with none the end of the turn */
  DcbWording words;        /* empty for one that counts boxes, whose words need a plural */
  const char *small_print; /* for the rule sheet; may be NULL */
} DcbEffectInfo;

extern const DcbEffectInfo dcb_effects[DCB_EFFECTS];

enum
{
  DCB_MAX_CAP = 25
};

/* All zero for a card that is only a painted region. */
typedef struct
{
  guint32 must; /* a bit for each DcbCondition */
  guint32 must_not;
  gboolean any; /* a line has to meet one of them, not all */
  DcbEffect effect;
  int boxes; /* 1 to DCB_MAX_CAP if the effect counts them, and otherwise 0 */
} DcbCardParts;

/* The names in files of the colours that a designer's card may have, ending in NULL, and their labels. The first is
 * the one it has unless another is chosen. */
enum
{
  DCB_CARD_COLOURS = 9
};
extern const char *const dcb_card_colour_ids[DCB_CARD_COLOURS + 1];
extern const char *const dcb_card_colour_labels[DCB_CARD_COLOURS];

/* Adds "safe" or "not-safe", in any letter case. */
gboolean dcb_parts_add_condition (DcbCardParts *parts, const char *word, GError **error);

/* As files have them: "join-last not-like-last". */
char *dcb_parts_format_conditions (const DcbCardParts *parts);

/* Keeps `boxes` in step with it. */
void dcb_parts_set_effect (DcbCardParts *parts, DcbEffect effect);
gboolean dcb_parts_equal (const DcbCardParts *a, const DcbCardParts *b);
