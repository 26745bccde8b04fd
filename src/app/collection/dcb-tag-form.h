#pragma once

#include "dcb-page.h"

/* Asks which tags the chosen DcbCollected should gain and lose, among new ones and those of `all`, and changes them. */
void dcb_ask_for_tags (DcbPage *page, GPtrArray *chosen, GPtrArray *all);
