/* The curtain, and the private screen behind it. Its buttons are the play page's actions. */
#pragma once

#include <adwaita.h>

#include "dcb-session.h"

#define DCB_TYPE_HAND_SHEET (dcb_hand_sheet_get_type ())
G_DECLARE_FINAL_TYPE (DcbHandSheet, dcb_hand_sheet, DCB, HAND_SHEET, AdwBin)

/* The curtain has nothing of the hand in it. `owner` is whose hand waits behind it. */
GtkWidget *dcb_curtain_new (const char *heading, const char *owner, DcbErrand errand);

/* The curtain itself takes it, and not its button: no number of presses of one key then lifts it. */
void dcb_curtain_take_focus (GtkWidget *curtain);

/* Destroy it when the hand closes: screen readers can reach widgets that are merely hidden. */
GtkWidget *dcb_hand_sheet_new (const DcbRules *rules, const DcbHand *hand, const char *owner, const char *advice);

/* What a screen reader should say as either of them appears. It lasts as long as the widget. */
const char *dcb_sheet_get_words (GtkWidget *sheet);
void dcb_sheet_take_words (GtkWidget *sheet, char *words);

/* After a change to the pick or the queue. */
void dcb_hand_sheet_update (DcbHandSheet *self, const DcbHand *hand);
