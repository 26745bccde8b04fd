/* Paragraphs and rows of moves, as a block for each of their lines. */
#include "dcb-booklet.h"

#define SERIF "Noto Serif,P052,Serif "
#define SANS "Cantarell,Sans "

enum
{
  NUMBER_WIDTH = 19,
  NAME_LEFT = 34,
  NAME_WIDTH = 50,
  EMBLEM_WIDTH = 11,
  LONGEST_JOINED = 10000 /* bytes of a paragraph, since Pango is slow with many attributes */
};

static const struct
{
  const char *font;
  double size, before, after;
  gboolean centred, soft, leads;
} typefaces[] = {
  [DCB_TYPEFACE_TITLE] = { SERIF "Bold", 22, 0, 6, TRUE, FALSE, TRUE },
  [DCB_TYPEFACE_CHAPTER] = { SERIF "Bold", 15, 0, 3, TRUE, FALSE, TRUE },
  [DCB_TYPEFACE_OCCASION] = { SERIF "Italic", 10, 0, 4, TRUE, TRUE, TRUE },
  [DCB_TYPEFACE_HEADING] = { SERIF "Bold", 11, 10, 2, FALSE, FALSE, TRUE },
  [DCB_TYPEFACE_MOVES] = { SERIF "Bold", 9.5 },
  [DCB_TYPEFACE_SIDE_MOVES] = { SERIF, 9 },
  [DCB_TYPEFACE_COMMENT] = { SERIF, 10, 3, 4 },
  [DCB_TYPEFACE_COMPUTER] = { SERIF "Italic", 9.5, 3, 4 },
  [DCB_TYPEFACE_SMALL] = { SANS, 7.5, 0, 2, FALSE, TRUE },
  [DCB_TYPEFACE_CAPTION] = { SERIF "Italic", 9, 0, 2, TRUE },
  [DCB_TYPEFACE_RESULT] = { SERIF "Bold", 11, 6, 0, TRUE },
};

/* Every line is as high as the next, whatever font its script falls back on. */
static double
leading_of (DcbTypeface typeface)
{
  return 1.3 * typefaces[typeface].size;
}

static double
baseline_of (DcbTypeface typeface)
{
  return 0.95 * typefaces[typeface].size;
}

static PangoLayout *
lay_out (DcbBooklet *booklet, DcbTypeface typeface, const char *text)
{
  PangoLayout *layout = pango_layout_new (booklet->pango);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (typefaces[typeface].font);

  pango_font_description_set_absolute_size (font, typefaces[typeface].size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  /* The program's own sentences keep their direction when they start with a name in another script. */
  pango_layout_set_auto_dir (layout, typeface == DCB_TYPEFACE_COMMENT || typeface == DCB_TYPEFACE_TITLE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

typedef struct
{
  PangoLayout *layout;
  PangoLayoutLine *line;
  double x;
  DcbTypeface typeface;
} Line;

static void
line_free (gpointer line)
{
  g_object_unref (((Line *) line)->layout);
  g_free (line);
}

static void
paint_line (DcbBooklet *booklet, gpointer data)
{
  const Line *line = data;

  if (typefaces[line->typeface].soft)
    dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  cairo_move_to (booklet->cr, line->x, baseline_of (line->typeface));
  pango_cairo_show_layout_line (booklet->cr, line->line);
  cairo_new_path (booklet->cr);
}

static void
embolden (PangoLayout *layout, guint length)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  PangoAttribute *attributes[] = { pango_attr_weight_new (PANGO_WEIGHT_BOLD),
                                   pango_attr_style_new (PANGO_STYLE_NORMAL) };

  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      attributes[i]->end_index = length;
      pango_attr_list_insert (list, attributes[i]);
    }
  pango_layout_set_attributes (layout, list);
}

/* A line's name, such as “c3-d3”, is never split. */
static void
join_line_names (PangoLayout *layout)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_copy (pango_layout_get_attributes (layout));
  const char *text = pango_layout_get_text (layout);

  for (const char *dash = strchr (text, '-'); dash != NULL && dash - text < LONGEST_JOINED;
       dash = strchr (dash + 1, '-'))
    if (dash > text && g_ascii_isdigit (dash[-1]) && g_ascii_isalpha (dash[1]))
      {
        PangoAttribute *joint = pango_attr_allow_breaks_new (FALSE);

        joint->start_index = dash - text;
        joint->end_index = joint->start_index + 2;
        list = list != NULL ? list : pango_attr_list_new ();
        pango_attr_list_insert (list, joint);
      }
  pango_layout_set_attributes (layout, list);
}

static void
add_lines (DcbBooklet *booklet, DcbParagraph paragraph, const char *text)
{
  DcbTypeface typeface = paragraph.typeface;
  g_autofree char *joined = paragraph.bold != NULL ? g_strconcat (paragraph.bold, "\u2002", text, NULL) : NULL;
  g_autoptr (PangoLayout) layout = lay_out (booklet, typeface, joined != NULL ? joined : text);
  g_autoptr (PangoLayoutIter) lines = NULL;
  int count;

  if (paragraph.bold != NULL)
    embolden (layout, strlen (paragraph.bold));
  join_line_names (layout);
  pango_layout_set_width (
      layout, pango_units_from_double (dcb_booklet_free_width (booklet) - paragraph.left - paragraph.right));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, typefaces[typeface].centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  count = pango_layout_get_line_count (layout);
  lines = pango_layout_get_iter (layout);
  for (int i = 0; i < count && !dcb_export_job_is_stopped (booklet->job); i++, pango_layout_iter_next_line (lines))
    {
      Line line = { g_object_ref (layout), pango_layout_iter_get_line_readonly (lines), paragraph.left, typeface };
      /* No line is left alone at either end of a column. */
      gboolean leads =
          i + 1 == count ? paragraph.leads || typefaces[typeface].leads : paragraph.whole || i == 0 || i + 2 == count;
      double height =
          MAX (leading_of (typeface), i + 1 == count ? paragraph.least_height - i * leading_of (typeface) : 0);
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      line.x += pango_units_to_double (box.x);
      dcb_booklet_add (booklet, (DcbBlock){ height, leads, paint_line, g_memdup2 (&line, sizeof line), line_free });
    }
  dcb_booklet_space (booklet, typefaces[typeface].after);
}

void
dcb_booklet_write_paragraph (DcbBooklet *booklet, DcbParagraph paragraph, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  dcb_booklet_space (booklet, typefaces[paragraph.typeface].before);
  add_lines (booklet, paragraph, text);
}

void
dcb_booklet_write (DcbBooklet *booklet, DcbTypeface typeface, const char *text)
{
  dcb_booklet_write_paragraph (booklet, (DcbParagraph){ typeface }, text);
}

/* What hangs before a paragraph's first line. */
typedef struct
{
  DcbTypeface typeface;
  double x; /* of the emblem's middle */
  int look;
  int number; /* this and the name only in a row of moves */
  char name[sizeof ((DcbPlayers){ 0 }).name[0]];
} Margin;

static void
paint_small (DcbBooklet *booklet, const char *text, DcbPoint at, gboolean ends_there)
{
  g_autoptr (PangoLayout) layout = lay_out (booklet, DCB_TYPEFACE_SMALL, text);
  PangoLayoutLine *line;
  PangoRectangle box;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, NAME_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  line = pango_layout_get_line_readonly (layout, 0);
  pango_layout_line_get_extents (line, NULL, &box);
  cairo_move_to (booklet->cr, at.x - (ends_there ? pango_units_to_double (box.width) : 0), at.y);
  pango_cairo_show_layout_line (booklet->cr, line);
  cairo_new_path (booklet->cr);
}

static void
paint_margin (DcbBooklet *booklet, gpointer data)
{
  const Margin *margin = data;
  double baseline = baseline_of (margin->typeface);
  g_autofree char *number = g_strdup_printf ("%d.", margin->number);

  dcb_paint_emblem (booklet->cr, booklet->theme, margin->look, margin->x, baseline - 2.8, 3.2);
  if (margin->number == 0)
    return;
  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  paint_small (booklet, number, (DcbPoint){ NUMBER_WIDTH, baseline }, TRUE);
  paint_small (booklet, margin->name, (DcbPoint){ NAME_LEFT, baseline }, FALSE);
}

static void
add_margin (DcbBooklet *booklet, const Margin *margin)
{
  dcb_booklet_space (booklet, typefaces[margin->typeface].before);
  dcb_booklet_add (booklet, (DcbBlock){ 0, TRUE, paint_margin, g_memdup2 (margin, sizeof *margin), g_free });
}

void
dcb_booklet_write_seat (DcbBooklet *booklet, int look, DcbParagraph paragraph, const char *text)
{
  add_margin (booklet, &(Margin){ paragraph.typeface, paragraph.left + 3.5, look });
  paragraph.left += EMBLEM_WIDTH;
  add_lines (booklet, paragraph, text);
}

void
dcb_booklet_write_row (DcbBooklet *booklet, int number, int look, const char *name, const char *moves, gboolean leads)
{
  Margin margin = { booklet->depth == 0 ? DCB_TYPEFACE_MOVES : DCB_TYPEFACE_SIDE_MOVES, NAME_LEFT - 7, look, number };

  g_strlcpy (margin.name, name, sizeof margin.name);
  add_margin (booklet, &margin);
  add_lines (booklet, (DcbParagraph){ margin.typeface, .left = NAME_LEFT + NAME_WIDTH + 4, .leads = leads }, moves);
}

static void
paint_rule (DcbBooklet *booklet, gpointer thickness)
{
  cairo_rectangle (booklet->cr, 0, 0, booklet->width, *(double *) thickness);
  cairo_fill (booklet->cr);
}

void
dcb_booklet_add_rule (DcbBooklet *booklet, double thickness, gboolean leads)
{
  dcb_booklet_add (booklet,
                   (DcbBlock){ thickness, leads, paint_rule, g_memdup2 (&thickness, sizeof thickness), g_free });
}
