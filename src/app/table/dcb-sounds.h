#pragma once

#include "dcb-position.h"

/* The sound of the move that led from one position to the other, unless sounds are off. */
void dcb_sound_between (const DcbPosition *before, const DcbPosition *after);

/* Which sound that is; NULL for none. */
const char *dcb_sound_name (const DcbPosition *before, const DcbPosition *after);
