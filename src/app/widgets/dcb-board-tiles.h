/* A painted board, kept as textures, so that a change costs only the tiles that it touches. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-scene.h"

typedef struct DcbTiles DcbTiles;

DcbTiles *dcb_tiles_new (void);
void dcb_tiles_free (DcbTiles *tiles);

/* Forgets the tiles that no longer hold. `scale` is the device's pixels to one of ours. */
void dcb_tiles_update (DcbTiles *tiles, const DcbScene *scene, const DcbGeometry *geometry, const DcbTheme *theme,
                       int scale);

/* Paints those that are missing in the visible part, and lets go of those outside it. */
void dcb_tiles_snapshot (DcbTiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const GdkRectangle *visible);
