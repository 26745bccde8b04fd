/* One candidate of a tuning: its changes, and how it does at each goal. Its buttons are the actions "tune.apply" and
 * "tune.save", with its number. */
#pragma once

#include <adwaita.h>

#include "dcb-tune.h"

#define DCB_TYPE_CANDIDATE_CARD (dcb_candidate_card_get_type ())
G_DECLARE_FINAL_TYPE (DcbCandidateCard, dcb_candidate_card, DCB, CANDIDATE_CARD, AdwBin)

/* Numbered as for dcb_tuning_candidate(). */
GtkWidget *dcb_candidate_card_new (const DcbTuning *tuning, int number);

/* Whether the design has its rules now. */
void dcb_candidate_card_set_in_use (DcbCandidateCard *self, gboolean in_use);
