/* The terms as New Game offers them: remembered, fitted to the rules and the seating, and in words. */
#pragma once

#include "dcb-seating.h"

/* Those of the last game. A handicap is left out unless the same player has its seat again. */
void dcb_terms_load (DcbTerms *terms, const DcbSeating *seating, GSettings *preferences);
void dcb_terms_save (const DcbTerms *terms, const DcbSeating *seating, GSettings *preferences);

/* Whose handicap it would be, for comparing. */
char *dcb_seated_identity (const DcbSeated *seated);

/* What is wished for, less whatever means nothing here, such as more time without a clock. A head start comes out
 * negative where the fewest points win. */
DcbTerms dcb_terms_fit (const DcbTerms *wished, const DcbSeating *seating, const DcbRules *rules);

/* A few words on fitted terms. The last is NULL for no handicap. */
char *dcb_terms_summarise_match (const DcbTerms *terms, const DcbRules *rules);
char *dcb_terms_summarise_clock (const DcbTerms *terms);
char *dcb_handicap_summarise (const DcbHandicap *handicap);
