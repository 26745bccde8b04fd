#include "dcb-wrap-layout.h"

enum
{
  GAP = 6,
  ENDLESS = G_MAXSHORT /* a width; Pango could not count as far as G_MAXINT */
};

struct _DcbWrapLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (DcbWrapLayout, dcb_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkWidget *first, *end; /* the end is the next row's first, or NULL */
  int room, height;
  int share; /* of the spare room, for each child that expands */
} Row;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_within (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

static int
width_in_row (GtkWidget *child, const Row *row)
{
  return width_within (child, row->room) + row->share * gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static Row
fill_row (GtkWidget *first, int room)
{
  Row row = { first, first, room };
  int used = -GAP, expanding = 0;

  do
    {
      used += GAP + width_within (row.end, room);
      expanding += gtk_widget_compute_expand (row.end, GTK_ORIENTATION_HORIZONTAL);
      row.end = next_shown (row.end);
    }
  while (row.end != NULL && used + GAP + width_within (row.end, room) <= room);
  row.share = MAX (0, room - used) / MAX (1, expanding);
  for (GtkWidget *child = first; child != row.end; child = next_shown (child))
    {
      int height;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width_in_row (child, &row), NULL, &height, NULL, NULL);
      row.height = MAX (row.height, height);
    }
  return row;
}

static void
dcb_wrap_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation, int for_size,
                         int *least, int *natural, int *least_baseline, int *natural_baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int widest = 0, total = -GAP;

  while (child != NULL)
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      {
        widest = MAX (widest, width_within (child, 0));
        total += GAP + width_within (child, ENDLESS);
        child = next_shown (child);
      }
    else
      {
        Row row = fill_row (child, for_size >= 0 ? for_size : ENDLESS);

        total += GAP + row.height;
        child = row.end;
      }
  *natural = MAX (0, total);
  *least = orientation == GTK_ORIENTATION_HORIZONTAL ? widest : *natural;
}

static void
place_row (const Row *row, int y, gboolean mirrored)
{
  int x = 0;

  for (GtkWidget *child = row->first; child != row->end; child = next_shown (child))
    {
      int width = width_in_row (child, row);

      gtk_widget_size_allocate (child, &(GtkAllocation){ mirrored ? row->room - x - width : x, y, width, row->height },
                                -1);
      x += width + GAP;
    }
}

static void
dcb_wrap_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  Row row = { .end = skip_hidden (gtk_widget_get_first_child (widget)) };

  for (int y = 0; row.end != NULL; y += row.height + GAP)
    {
      row = fill_row (row.end, width);
      place_row (&row, y, gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL);
    }
}

static GtkSizeRequestMode
dcb_wrap_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dcb_wrap_layout_class_init (DcbWrapLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = dcb_wrap_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = dcb_wrap_layout_allocate;
  GTK_LAYOUT_MANAGER_CLASS (klass)->get_request_mode = dcb_wrap_layout_get_request_mode;
}

static void
dcb_wrap_layout_init (DcbWrapLayout *self)
{
}

void
dcb_stack_switcher_let_wrap (GtkWidget *switcher)
{
  gtk_widget_set_layout_manager (switcher, g_object_new (DCB_TYPE_WRAP_LAYOUT, NULL));
  gtk_widget_remove_css_class (switcher, "linked");
  gtk_widget_add_css_class (switcher, "wrapping");
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL; tab = gtk_widget_get_next_sibling (tab))
    {
      gtk_widget_add_css_class (tab, "flat");
      gtk_widget_set_hexpand (tab, TRUE);
    }
}
