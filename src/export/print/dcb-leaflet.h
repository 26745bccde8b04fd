/* The printed rules: the rule sheet with what a table needs besides, its diagrams, and a worked turn. */
#pragma once

#include "dcb-example.h"
#include "dcb-flow.h"

void dcb_leaflet_write (DcbFlow *flow, const DcbRules *rules);

/* In dcb-leaflet-figures.c. Each adds its blocks to the flow. */
void dcb_leaflet_add_board (DcbFlow *flow, const DcbExample *example);
void dcb_leaflet_add_seat (DcbFlow *flow, const DcbExample *example);
void dcb_leaflet_add_cards (DcbFlow *flow, const DcbExample *example);
void dcb_leaflet_add_turn (DcbFlow *flow, const DcbExample *example);
