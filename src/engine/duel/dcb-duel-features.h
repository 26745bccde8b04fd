/* What the learnt values are told of a settled position: small counts, none of which reads a hidden card. They are
 * from the side of the heir, who takes any open boxes and draws next unless a card is played. */
#pragma once

#include "dcb-duel.h"

enum
{
  DCB_DUEL_FEATURES = 57,
  DCB_DUEL_ROWS = 462, /* the values of all features together */
};

typedef struct
{
  guint16 rows[DCB_DUEL_FEATURES]; /* each feature's value, plus the ranges of those before it */
  guint8 heir;
  gint8 lead; /* the heir's, with the open boxes */
} DcbDuelFeatures;

/* Writes where each feature's rows start, and after them where the last one's end. */
void dcb_duel_first_rows (int first[DCB_DUEL_FEATURES + 1]);

void dcb_duel_describe (const DcbPosition *position, DcbDuelFeatures *features);
