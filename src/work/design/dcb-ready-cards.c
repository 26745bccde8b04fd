#include "dcb-ready-cards.h"

#include <glib/gi18n.h>

enum
{
  COPIES = 3
};

static const struct
{
  const char *name;
  const char *parts[7]; /* keys and values, as in files */
} ready[] = {
  { NC_ ("card", "My Card") },
  { NC_ ("card", "Shadow"), { "if", "join-last", "colour", "purple" } },
  { NC_ ("card", "Ration"), { "effect", "cap", "boxes", "2", "colour", "orange" } },
  { NC_ ("card", "Shield"), { "effect", "shield", "colour", "blue" } },
  { NC_ ("card", "Encore"), { "effect", "two-lines", "colour", "green" } },
  { NC_ ("card", "Corner"), { "if", "join-last not-like-last", "colour", "pink" } },
  { NC_ ("card", "Rim"), { "if", "outline", "colour", "teal" } },
  { NC_ ("card", "Exile"), { "if", "not-join-own not-by-own-box", "colour", "olive" } },
};

DcbVariant *
dcb_ready_cards (void)
{
  DcbVariant *variant = dcb_variant_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (ready); i++)
    {
      int card = dcb_variant_add_card (variant, NULL, g_dpgettext2 (NULL, "card", ready[i].name), NULL);

      variant->deck[card] = COPIES;
      for (const char *const *part = ready[i].parts; *part != NULL; part += 2)
        dcb_own_card_set_part (&variant->own[card], part[0], part[1], NULL);
    }
  return variant;
}
