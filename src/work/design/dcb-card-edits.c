#include "dcb-card-edits.h"

#include "dcb-limits.h"

enum
{
  USUAL_CAP = 2
};

static gboolean
has_card_named (const DcbVariant *variant, const char *name)
{
  for (int card = 0; card < variant->n_kinds; card++)
    if (g_str_equal (dcb_variant_card_name (variant, card), name))
      return TRUE;
  return FALSE;
}

/* "Rim 2" is followed by "Rim 3". */
static char *
unused_name (const DcbVariant *variant, const char *wanted)
{
  g_auto (GStrv) stem = g_regex_split_simple (" \\d+$", wanted, 0, 0);
  char *name = g_strdup (wanted);

  for (int number = 2; has_card_named (variant, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem[0], number);
    }
  return name;
}

int
dcb_design_add_card (DcbDesign *self, const DcbVariant *source, DcbCard card)
{
  g_autoptr (DcbVariant) next = dcb_design_dup_variant (self);
  g_autofree char *name = unused_name (next, dcb_variant_card_name (source, card));
  g_autoptr (GError) error = NULL;
  int added = dcb_variant_add_card (next, NULL, name, &error);

  if (added < 0)
    {
      dcb_design_decline (self, error->message);
      return -1;
    }
  next->deck[added] = source->deck[card];
  next->own[added].colour = source->own[card].colour;
  next->own[added].region = source->own[card].region;
  next->own[added].parts = source->own[card].parts;
  dcb_variant_set_card_text (next, added, source->own[card].text);
  dcb_design_commit (self, g_steal_pointer (&next), NULL);
  return dcb_variant_card_is_own (dcb_design_get_variant (self), added) ? added : -1;
}

void
dcb_design_remove_card (DcbDesign *self, DcbCard card)
{
  DcbVariant *next = dcb_design_dup_variant (self);

  dcb_variant_remove_card (next, card);
  dcb_design_commit (self, next, NULL);
}

/* Edits in a row to one part of one card undo as one. */
static void
commit_in_run (DcbDesign *self, DcbVariant *next, const char *part, DcbCard card)
{
  g_autofree char *run = g_strdup_printf ("%s of %d", part, card);

  dcb_design_commit (self, next, run);
}

void
dcb_design_rename_card (DcbDesign *self, DcbCard card, const char *name)
{
  DcbVariant *next = dcb_design_dup_variant (self);
  g_autofree char *clean = dcb_text_clean (name);

  dcb_variant_rename_card (next, card, clean);
  commit_in_run (self, next, "name", card);
}

void
dcb_design_set_card_text (DcbDesign *self, DcbCard card, const char *text)
{
  DcbVariant *next = dcb_design_dup_variant (self);
  g_autofree char *clean = dcb_text_clean (text);

  dcb_variant_set_card_text (next, card, clean);
  commit_in_run (self, next, "text", card);
}

void
dcb_design_set_card_colour (DcbDesign *self, DcbCard card, int colour)
{
  DcbVariant *next = dcb_design_dup_variant (self);

  next->own[card].colour = colour;
  commit_in_run (self, next, "colour", card);
}

void
dcb_design_set_condition (DcbDesign *self, DcbCard card, DcbCondition condition, DcbDemand demand)
{
  DcbVariant *next = dcb_design_dup_variant (self);
  DcbCardParts *parts = &next->own[card].parts;
  guint32 bit = 1U << condition;

  parts->must = (parts->must & ~bit) | (demand == DCB_DEMAND_MUST ? bit : 0);
  parts->must_not = (parts->must_not & ~bit) | (demand == DCB_DEMAND_MUST_NOT ? bit : 0);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_set_match (DcbDesign *self, DcbCard card, gboolean any)
{
  DcbVariant *next = dcb_design_dup_variant (self);

  next->own[card].parts.any = any;
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_set_effect (DcbDesign *self, DcbCard card, DcbEffect effect)
{
  DcbVariant *next = dcb_design_dup_variant (self);
  DcbCardParts *parts = &next->own[card].parts;

  parts->boxes = parts->boxes > 0 ? parts->boxes : USUAL_CAP;
  dcb_parts_set_effect (parts, effect);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_set_boxes (DcbDesign *self, DcbCard card, int boxes)
{
  DcbVariant *next = dcb_design_dup_variant (self);
  DcbCardParts *parts = &next->own[card].parts;

  if (dcb_effects[parts->effect].counts_boxes)
    parts->boxes = CLAMP (boxes, 1, DCB_MAX_CAP);
  commit_in_run (self, next, "boxes", card);
}

void
dcb_card_mark_set (DcbCardMark *mark, const DcbVariant *variant, DcbCard card)
{
  g_free (mark->id);
  *mark = (DcbCardMark){ g_strdup (dcb_variant_card_id (variant, card)), card, variant->n_kinds };
}

/* No one change both renames a card and adds or removes one. */
gboolean
dcb_card_mark_follow (DcbCardMark *mark, const DcbVariant *variant)
{
  int card = variant->n_kinds == mark->n_kinds ? mark->card : dcb_variant_find_card (variant, mark->id);

  if (card >= 0)
    dcb_card_mark_set (mark, variant, card);
  return card >= 0;
}
