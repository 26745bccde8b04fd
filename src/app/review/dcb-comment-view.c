#include "dcb-comment-view.h"

enum
{
  FRAME = 1,
  MOST_MEASURED = 1500, /* characters: more than there is ever room for */
  MOST_SCANNED = 20000  /* bytes, so that typing stays quick in a huge comment */
};

typedef struct
{
  int start, end; /* in characters */
  DcbLine line;
} Mention;

struct _DcbCommentView
{
  DcbTextView parent_instance;
  DcbGrid grid;
  GtkTextTag *tag;
  GArray *mentions;
  DcbLine pointed;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (DcbCommentView, dcb_comment_view, DCB_TYPE_TEXT_VIEW)

static guint edited, line_pointed;
static GRegex *line_name;

static GtkTextBuffer *
buffer_of (DcbCommentView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

char *
dcb_comment_view_dup_text (DcbCommentView *self)
{
  char *text;

  g_object_get (buffer_of (self), "text", &text, NULL);
  return text;
}

char *
dcb_comment_excerpt (const char *text, int most_characters)
{
  glong length = g_utf8_strlen (text, 4L * most_characters);

  return g_strdelimit (g_utf8_substring (text, 0, MIN (length, most_characters)), "\r\n\t", ' ');
}

static void
find_mentions (DcbCommentView *self)
{
  GtkTextBuffer *buffer = buffer_of (self);
  g_autofree char *text = dcb_comment_view_dup_text (self);
  g_autoptr (GMatchInfo) match = NULL;
  GtkTextIter from, to;

  if (strlen (text) > MOST_SCANNED)
    *g_utf8_prev_char (text + MOST_SCANNED) = '\0';
  g_array_set_size (self->mentions, 0);
  gtk_text_buffer_get_bounds (buffer, &from, &to);
  gtk_text_buffer_remove_tag (buffer, self->tag, &from, &to);
  for (g_regex_match (line_name, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);
      Mention mention = { .line = dcb_grid_parse_line (&self->grid, name, NULL) };

      if (mention.line == DCB_NO_LINE)
        continue;
      g_match_info_fetch_pos (match, 0, &mention.start, NULL);
      mention.start = (int) g_utf8_strlen (text, mention.start);
      mention.end = mention.start + (int) strlen (name);
      g_array_append_val (self->mentions, mention);
      gtk_text_iter_set_offset (&from, mention.start);
      gtk_text_iter_set_offset (&to, mention.end);
      gtk_text_buffer_apply_tag (buffer, self->tag, &from, &to);
    }
}

static void
point_at (DcbCommentView *self, int offset)
{
  DcbLine line = DCB_NO_LINE;

  for (guint i = 0; i < self->mentions->len; i++)
    {
      const Mention *mention = &g_array_index (self->mentions, Mention, i);

      if (offset >= mention->start && offset <= mention->end)
        line = mention->line;
    }
  if (line == self->pointed)
    return;
  self->pointed = line;
  g_signal_emit (self, line_pointed, 0, line);
}

static void
on_motion (DcbCommentView *self, double x, double y)
{
  GtkTextIter place;
  int across, down;

  gtk_text_view_window_to_buffer_coords (GTK_TEXT_VIEW (self), GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &across,
                                         &down);
  point_at (self, gtk_text_view_get_iter_at_location (GTK_TEXT_VIEW (self), &place, across, down)
                      ? gtk_text_iter_get_offset (&place)
                      : -1);
}

static void
on_leave (DcbCommentView *self)
{
  point_at (self, -1);
}

static void
on_caret_moved (DcbCommentView *self)
{
  int offset;

  g_object_get (buffer_of (self), "cursor-position", &offset, NULL);
  if (!self->showing)
    point_at (self, gtk_widget_has_focus (GTK_WIDGET (self)) ? offset : -1);
}

static void
on_changed (DcbCommentView *self)
{
  if (self->showing)
    return;
  find_mentions (self);
  g_signal_emit (self, edited, 0);
  on_caret_moved (self);
}

void
dcb_comment_view_show (DcbCommentView *self, const DcbGrid *grid, const char *text)
{
  g_autofree char *shown = dcb_comment_view_dup_text (self);

  self->grid = *grid;
  text = text != NULL ? text : "";
  if (g_str_equal (shown, text))
    return;
  self->showing = TRUE;
  gtk_text_buffer_set_text (buffer_of (self), text, -1);
  self->showing = FALSE;
  find_mentions (self);
  point_at (self, -1);
}

/* A text view learns its own height only after it has been laid out, which is a frame too late. */
int
dcb_comment_view_fit_height (DcbCommentView *self, int width)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();
  g_autofree char *text = NULL;
  GtkTextIter from, to;
  int height;

  gtk_text_buffer_get_start_iter (buffer_of (self), &from);
  gtk_text_buffer_get_iter_at_offset (buffer_of (self), &to, MOST_MEASURED);
  text = gtk_text_iter_get_text (&from, &to);
  for (guint i = 0; i < self->mentions->len && g_array_index (self->mentions, Mention, i).end <= MOST_MEASURED; i++)
    {
      const Mention *mention = &g_array_index (self->mentions, Mention, i);
      PangoAttribute *weight = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      weight->start_index = g_utf8_offset_to_pointer (text, mention->start) - text;
      weight->end_index = weight->start_index + mention->end - mention->start;
      pango_attr_list_insert (bold, weight);
    }
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, bold);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, PANGO_SCALE * MAX (width - 2 * (DCB_TEXT_SIDE_MARGIN + FRAME) - 1, 1));
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + 2 * (DCB_TEXT_END_MARGIN + FRAME);
}

static void
dcb_comment_view_finalize (GObject *object)
{
  g_array_unref (DCB_COMMENT_VIEW (object)->mentions);
  G_OBJECT_CLASS (dcb_comment_view_parent_class)->finalize (object);
}

static void
dcb_comment_view_class_init (DcbCommentViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_comment_view_finalize;
  edited = g_signal_new ("edited", DCB_TYPE_COMMENT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  line_pointed = g_signal_new ("line-pointed", DCB_TYPE_COMMENT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
  line_name = g_regex_new ("(?<![a-zA-Z0-9])[a-zA-Z][0-9]{1,2}-[a-zA-Z][0-9]{1,2}(?![0-9])", 0, 0, NULL);
}

static void
dcb_comment_view_init (DcbCommentView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkTextBuffer *buffer = buffer_of (self);

  self->pointed = DCB_NO_LINE;
  self->mentions = g_array_new (FALSE, FALSE, sizeof (Mention));
  self->tag =
      gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD, "underline", PANGO_UNDERLINE_SINGLE, NULL);
  /* The review's own history covers typing. */
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "notify::cursor-position", G_CALLBACK (on_caret_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
