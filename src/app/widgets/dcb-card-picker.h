/* A pile of cards that the user makes up by kind: a click on a card takes it away, and a button adds any of the deck's.
 * Whether the deck has that many is for the owner to say.
 *
 * Signal, by the user only: "changed" (). */
#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

typedef struct
{
  const DcbRules *rules;
  const char *name; /* for screen readers: "Red’s table" */
  const DcbCard *cards;
  int count;
  int most;
  gboolean unknown; /* a card may be face down */
} DcbPickerCards;

#define DCB_TYPE_CARD_PICKER (dcb_card_picker_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardPicker, dcb_card_picker, DCB, CARD_PICKER, GtkWidget)

/* Everything is copied. Showing what it holds already keeps the focus, and the list of kinds open. */
void dcb_card_picker_show (DcbCardPicker *self, const DcbPickerCards *cards);

/* In the order in which they were added. They last until the next change. */
const DcbCard *dcb_card_picker_get_cards (DcbCardPicker *self, int *count);
