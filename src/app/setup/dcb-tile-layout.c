#include "dcb-tile-layout.h"

#include "dcb-variant-cover.h"

enum
{
  GAP = 2,
  MOST_COLUMNS = 6
};

struct _DcbTileLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (DcbTileLayout, dcb_tile_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  int count, columns;
  int least; /* of a tile's width */
  int width, height;
} Tiling;

static Tiling
tile (GtkWidget *widget, int room)
{
  Tiling tiling = { .least = 1 };
  int size;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size, NULL, NULL, NULL);
      tiling.least = MAX (tiling.least, size);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &size, NULL, NULL, NULL);
      tiling.height = MAX (tiling.height, size);
      tiling.count++;
    }
  tiling.columns = CLAMP ((room + GAP) / (tiling.least + GAP), 1, MOST_COLUMNS);
  tiling.width = MAX (tiling.least, (room + GAP) / tiling.columns - GAP);
  tiling.height += (int) ((tiling.width - tiling.least) / DCB_COVER_ASPECT);
  return tiling;
}

static void
dcb_tile_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation, int for_size,
                         int *least, int *natural, int *least_baseline, int *natural_baseline)
{
  Tiling tiling = tile (widget, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);
  int rows = for_size < 0 ? MIN (tiling.count, 1) : (tiling.count + tiling.columns - 1) / tiling.columns;

  *least = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? tiling.least : MAX (0, rows * (tiling.height + GAP) - GAP);
}

static void
dcb_tile_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  Tiling tiling = tile (widget, width);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int place = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int x = place % tiling.columns * (tiling.width + GAP), y = place / tiling.columns * (tiling.height + GAP);

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? width - x - tiling.width : x, y, tiling.width, tiling.height }, -1);
      place++;
    }
}

static GtkSizeRequestMode
dcb_tile_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dcb_tile_layout_class_init (DcbTileLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = dcb_tile_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = dcb_tile_layout_allocate;
  GTK_LAYOUT_MANAGER_CLASS (klass)->get_request_mode = dcb_tile_layout_get_request_mode;
}

static void
dcb_tile_layout_init (DcbTileLayout *self)
{
}
