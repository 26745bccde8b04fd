/* House rules as a designer states them: editable, and possibly invalid. dcb-rules.h compiles them for play. */
#pragma once

#include "dcb-cards.h"
#include "dcb-grid.h"
#include "dcb-settings.h"

enum
{
  DCB_MAX_WORTH = 9 /* of a box, either way */
};

/* A card that the designer made. */
typedef struct
{
  char *id; /* ASCII, for files */
  char *name;
  char *text; /* a line for players to read, which is no rule; never NULL */
  int colour; /* by dcb_card_colour_ids */
  DcbLines region;
  DcbCardParts parts;
} DcbOwnCard;

/* All sets of lines and boxes here are on dcb_largest_grid. */
typedef struct
{
  char *name; /* never NULL, nor is the description */
  char *description;
  DcbSettings settings;
  DcbBoxes cut;              /* boxes that are not part of the board */
  DcbLines drawn;            /* starting lines, besides those of settings.start */
  gint8 worth[DCB_MAX_DOTS]; /* each box's points */
  int n_kinds;
  int deck[DCB_MAX_KINDS];
  DcbOwnCard own[DCB_MAX_KINDS]; /* by DcbCard, from DCB_BUILT_IN_CARDS on */
} DcbVariant;

/* The standard rules, with no name. */
DcbVariant *dcb_variant_new (void);
DcbVariant *dcb_variant_copy (const DcbVariant *variant);
void dcb_variant_free (DcbVariant *variant);

/* Whether the two play alike and have the same cards; dcb_variant_equal() compares name and description too. */
gboolean dcb_variant_same_rules (const DcbVariant *a, const DcbVariant *b);
gboolean dcb_variant_equal (const DcbVariant *a, const DcbVariant *b);

void dcb_variant_set_name (DcbVariant *variant, const char *name);
void dcb_variant_set_description (DcbVariant *variant, const char *description);

/* The key is a setting's, or like "deck.force", "worth.c3" or "card.ration.boxes". Checks the one value, not the whole:
 * see dcb-problems.h. */
gboolean dcb_variant_set (DcbVariant *variant, const char *key, const char *text, GError **error);

/* The same from "columns=5", as people type it. */
gboolean dcb_variant_assign (DcbVariant *variant, const char *assignment, GError **error);

/* After a resize: drops the cuts, values, starting lines and painted lines that lie off the board. */
void dcb_variant_crop (DcbVariant *variant);

/* Adds a card with no copies and an empty region. A NULL id makes one from the name. Returns it, or -1. */
int dcb_variant_add_card (DcbVariant *variant, const char *id, const char *name, GError **error);
void dcb_variant_remove_card (DcbVariant *variant, DcbCard card);

/* The card's id follows its new name. */
void dcb_variant_rename_card (DcbVariant *variant, DcbCard card, const char *name);
void dcb_variant_set_card_text (DcbVariant *variant, DcbCard card, const char *text);

/* Whether the designer made it: then it has an entry in `own`. */
gboolean dcb_variant_card_is_own (const DcbVariant *variant, DcbCard card);
const DcbCardParts *dcb_variant_card_parts (const DcbVariant *variant, DcbCard card);
gboolean dcb_own_card_equal (const DcbOwnCard *a, const DcbOwnCard *b);

/* An own card's parts as files name them, ending in NULL. The effect must be set before its boxes. Getting gives NULL
 * for a part that is standard. */
extern const char *const dcb_card_part_keys[];
gboolean dcb_own_card_set_part (DcbOwnCard *own, const char *key, const char *text, GError **error);
char *dcb_own_card_get_part (const DcbOwnCard *own, int index);

#define DCB_FOR_EACH_OWN_CARD(card, variant) for (int card = DCB_BUILT_IN_CARDS; card < (variant)->n_kinds; card++)

/* The boxes that are painted with that many points; none for 1, which is no paint. */
DcbBoxes dcb_variant_boxes_worth (const DcbVariant *variant, int points);

/* By id, in any letter case; DCB_CARD_UNKNOWN for "unknown"; -1 for no such card. */
int dcb_variant_find_card (const DcbVariant *variant, const char *id);
const char *dcb_variant_card_id (const DcbVariant *variant, DcbCard card);

/* For the screen: translated, or the designer's own. */
const char *dcb_variant_card_name (const DcbVariant *variant, DcbCard card);

/* "deck.force", and back; -1 for the key of anything but one of its cards. */
char *dcb_variant_card_key (const DcbVariant *variant, DcbCard card);
int dcb_variant_key_card (const DcbVariant *variant, const char *key);

int dcb_variant_deck_size (const DcbVariant *variant);

/* How many force cards each player gets when they are dealt equally. */
int dcb_variant_equal_forces (const DcbVariant *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbVariant, dcb_variant_free)
