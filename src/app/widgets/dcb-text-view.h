/* Wrapped text that Tab leaves, without the faults of GtkTextView's layout. */
#pragma once

#include <gtk/gtk.h>

enum
{
  DCB_TEXT_SIDE_MARGIN = 8,
  DCB_TEXT_END_MARGIN = 6
};

#define DCB_TYPE_TEXT_VIEW (dcb_text_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbTextView, dcb_text_view, DCB, TEXT_VIEW, GtkTextView)

struct _DcbTextViewClass
{
  GtkTextViewClass parent_class;
};
