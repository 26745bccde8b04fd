/* House rules as a designer states them: editable, and possibly invalid. dcb-rules.h compiles them for play. */
#pragma once

#include "dcb-cards.h"
#include "dcb-grid.h"
#include "dcb-settings.h"

/* A limit card whose region the designer painted. */
typedef struct
{
  char *id; /* ASCII, for files */
  char *name;
  DcbLines region;
} DcbOwnCard;

/* All sets of lines and boxes here are on dcb_largest_grid. */
typedef struct
{
  char *name; /* never NULL, nor is the description */
  char *description;
  DcbSettings settings;
  DcbBoxes cut;   /* boxes that are not part of the board */
  DcbLines drawn; /* starting lines, besides those of settings.start */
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

/* The key is a setting's, or "deck." and a card's id. Checks the one value, not the whole: see dcb-problems.h. */
gboolean dcb_variant_set (DcbVariant *variant, const char *key, const char *text, GError **error);

/* The same from "columns=5", as people type it. */
gboolean dcb_variant_assign (DcbVariant *variant, const char *assignment, GError **error);

/* After a resize: drops the cuts, starting lines and painted lines that lie off the board. */
void dcb_variant_crop (DcbVariant *variant);

/* Adds a card with no copies and an empty region. A NULL id makes one from the name. Returns it, or -1. */
int dcb_variant_add_card (DcbVariant *variant, const char *id, const char *name, GError **error);
void dcb_variant_remove_card (DcbVariant *variant, DcbCard card);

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
