#include "dcb-notes-layout.h"

#include "dcb-comment-view.h"
#include "dcb-review-parts.h"

#define REMARKS_SHARE 0.45

enum
{
  GAP = 4,
  LEAST_TEXTS = 130 /* the verdict's buttons and a line of comment, whether or not this move has them */
};

static int
least_height (GtkWidget *child)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  return least;
}

static int
least_width (GtkWidget *box)
{
  int widest = 0, least;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      widest = MAX (widest, least);
    }
  return widest;
}

/* Returns where the next child starts. */
static int
place (GtkWidget *child, int top, int width, int height)
{
  if (!gtk_widget_should_layout (child))
    return top;
  gtk_widget_size_allocate (child, &(GtkAllocation){ 0, top, width, height }, -1);
  return top + height + GAP;
}

static void
measure_halves (GtkWidget *box, GtkOrientation orientation, int for_size, int *least, int *natural, int *least_baseline,
                int *natural_baseline)
{
  *least = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? least_width (box)
          : least_height (gtk_widget_get_first_child (box)) + GAP + least_height (gtk_widget_get_last_child (box));
}

static void
allocate_halves (GtkWidget *box, int width, int height, int baseline)
{
  GtkWidget *tree = gtk_widget_get_first_child (box), *bin = gtk_widget_get_last_child (box);
  int below = MAX (least_height (bin), MIN ((int) (REMARKS_SHARE * height), height - GAP - least_height (tree)));

  place (bin, place (tree, 0, width, gtk_widget_should_layout (bin) ? height - GAP - below : height), width, below);
}

GtkLayoutManager *
dcb_halves_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure_halves, allocate_halves);
}

typedef struct
{
  GtkWidget *marks, *verdict, *heading, *comment;
  int fixed; /* the height of all but the texts */
} Remarks;

static Remarks
find_remarks (GtkWidget *box)
{
  Remarks parts = { .marks = gtk_widget_get_first_child (box), .comment = gtk_widget_get_last_child (box) };

  parts.verdict = gtk_widget_get_next_sibling (parts.marks);
  parts.heading = gtk_widget_get_prev_sibling (parts.comment);
  parts.fixed = least_height (parts.marks) + least_height (parts.heading) + 3 * GAP;
  return parts;
}

static void
measure_remarks (GtkWidget *box, GtkOrientation orientation, int for_size, int *least, int *natural,
                 int *least_baseline, int *natural_baseline)
{
  Remarks parts = find_remarks (box);

  *least = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? least_width (box)
          : parts.fixed + MAX (LEAST_TEXTS, least_height (parts.verdict) + least_height (parts.comment));
}

/* The verdict takes what it needs, but no more than half if the comment needs the rest. */
static void
allocate_remarks (GtkWidget *box, int width, int height, int baseline)
{
  Remarks parts = find_remarks (box);
  GtkWidget *text = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (parts.comment));
  int room = height - parts.fixed;
  int comment =
      MAX (MIN (dcb_comment_view_fit_height (DCB_COMMENT_VIEW (text), width), room / 2), least_height (parts.comment));
  int verdict = MIN (dcb_review_verdict_fit_height (DCB_REVIEW_VERDICT (parts.verdict), width), room - comment);
  int top = place (parts.marks, 0, width, least_height (parts.marks));

  top = place (parts.verdict, top, width, MAX (verdict, least_height (parts.verdict)));
  top = place (parts.heading, top, width, least_height (parts.heading));
  place (parts.comment, top, width, height - top);
}

GtkLayoutManager *
dcb_remarks_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure_remarks, allocate_remarks);
}
