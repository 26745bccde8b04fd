/* Equal tiles in as many columns as fit their natural width, stretched to fill each row. A tile grows taller as it
 * grows wider, by the proportions of a variant's cover. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_TILE_LAYOUT (dcb_tile_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbTileLayout, dcb_tile_layout, DCB, TILE_LAYOUT, GtkLayoutManager)
