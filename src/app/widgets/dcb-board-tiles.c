#include "dcb-board-tiles.h"

#include "dcb-widgets.h"

enum
{
  TILE = 96,
  SHADOW = 10
};

struct DcbTiles
{
  DcbScene scene;
  DcbGeometry geometry;
  const DcbTheme *theme;
  int scale;
  int columns, rows;
  GskRenderNode **nodes;
};

DcbTiles *
dcb_tiles_new (void)
{
  return g_new0 (DcbTiles, 1);
}

static void
forget_all (DcbTiles *tiles)
{
  for (int i = 0; i < tiles->columns * tiles->rows; i++)
    g_clear_pointer (&tiles->nodes[i], gsk_render_node_unref);
  g_free (tiles->nodes);
}

void
dcb_tiles_free (DcbTiles *tiles)
{
  forget_all (tiles);
  g_free (tiles);
}

static GdkRectangle
tile_area (const DcbTiles *tiles, int tile)
{
  return (GdkRectangle){ tile % tiles->columns * TILE, tile / tiles->columns * TILE, TILE, TILE };
}

static gboolean
same_geometry (const DcbGeometry *a, const DcbGeometry *b)
{
  return a->grid.columns == b->grid.columns && a->grid.rows == b->grid.rows && a->cell == b->cell &&
         a->lettering == b->lettering && a->origin.x == b->origin.x && a->origin.y == b->origin.y;
}

void
dcb_tiles_update (DcbTiles *tiles, const DcbScene *scene, const DcbGeometry *geometry, const DcbTheme *theme, int scale)
{
  if (theme != tiles->theme || scale != tiles->scale || !same_geometry (geometry, &tiles->geometry))
    {
      forget_all (tiles);
      tiles->columns = (int) (geometry->paper.x + geometry->paper.width + SHADOW) / TILE + 1;
      tiles->rows = (int) (geometry->paper.y + geometry->paper.height + SHADOW) / TILE + 1;
      tiles->nodes = g_new0 (GskRenderNode *, tiles->columns * tiles->rows);
    }
  else
    {
      cairo_region_t *changed = dcb_scene_difference (&tiles->scene, scene, geometry);

      for (int tile = 0; tile < tiles->columns * tiles->rows; tile++)
        {
          GdkRectangle area = tile_area (tiles, tile);

          if (cairo_region_contains_rectangle (changed, &area) != CAIRO_REGION_OVERLAP_OUT)
            g_clear_pointer (&tiles->nodes[tile], gsk_render_node_unref);
        }
      cairo_region_destroy (changed);
    }
  tiles->scene = *scene;
  tiles->geometry = *geometry;
  tiles->theme = theme;
  tiles->scale = scale;
}

typedef struct
{
  const DcbTiles *tiles;
  GdkRectangle area;
} Tile;

static void
paint_tile (cairo_t *cr, gconstpointer data)
{
  const Tile *tile = data;

  cairo_scale (cr, tile->tiles->scale, tile->tiles->scale);
  cairo_translate (cr, -tile->area.x, -tile->area.y);
  dcb_paint_scene (cr, tile->tiles->theme, &tile->tiles->scene, &tile->tiles->geometry);
}

void
dcb_tiles_snapshot (DcbTiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const GdkRectangle *visible)
{
  DcbRect paper = tiles->geometry.paper;

  for (int tile = 0; tile < tiles->columns * tiles->rows; tile++)
    {
      GdkRectangle area = tile_area (tiles, tile);

      if (!gdk_rectangle_intersect (&area, visible, NULL) || area.x + TILE < paper.x - SHADOW ||
          area.y + TILE < paper.y - SHADOW)
        {
          g_clear_pointer (&tiles->nodes[tile], gsk_render_node_unref);
          continue;
        }
      if (tiles->nodes[tile] == NULL)
        tiles->nodes[tile] =
            dcb_paint_once (widget, TILE * tiles->scale, TILE * tiles->scale,
                            &GRAPHENE_RECT_INIT (area.x, area.y, TILE, TILE), paint_tile, &(Tile){ tiles, area });
      gtk_snapshot_append_node (snapshot, tiles->nodes[tile]);
    }
}
