/* The match, the clock and the handicaps, each folded away behind a summary. Signal: "changed". */
#pragma once

#include <adwaita.h>

#include "dcb-seating.h"

#define DCB_TYPE_TERMS_PANEL (dcb_terms_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbTermsPanel, dcb_terms_panel, DCB, TERMS_PANEL, AdwBin)

/* At first, and after each change to either. The seating must outlive the panel. It starts from the last game's terms,
 * and drops a handicap of those as soon as its seat changes hands. */
void dcb_terms_panel_follow (DcbTermsPanel *self, const DcbSeating *seating, const DcbRules *rules);

/* Fitted to both. */
DcbTerms dcb_terms_panel_get_terms (DcbTermsPanel *self);

/* Whether their fold is open. */
gboolean dcb_terms_panel_shows_handicaps (DcbTermsPanel *self);
