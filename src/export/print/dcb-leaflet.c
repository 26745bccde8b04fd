#include "dcb-leaflet.h"

#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-rule-sheet.h"
#include "dcb-variant-cover.h"

enum
{
  COVER_HEIGHT = 78,
  SHORT_SECTION = 4,  /* sentences, which stay in one column */
  LONGEST_BLURB = 400 /* a longer description goes below the title, where it can run on */
};

static void
add_title (DcbFlow *flow, const DcbVariant *variant)
{
  const char *description = dcb_variant_display_description (variant);
  g_autofree char *summary = dcb_variant_summary (variant);
  gboolean is_blurb = g_utf8_strlen (description, -1) <= LONGEST_BLURB;
  double whole = dcb_flow_get_width (flow), cover = MIN (COVER_HEIGHT * DCB_COVER_ASPECT, whole / 3);
  double width = whole - cover - 16, y = 0;
  DcbTextStyle title = { 30, 0, width, .bold = TRUE, .from_top = TRUE, .height = 76 };
  cairo_t *cr = dcb_flow_begin (flow);

  dcb_set_colour (cr, DCB_FLOW_HUE, 1);
  y += dcb_paint_text (cr, dcb_variant_display_name (variant), 0, -6, title).y - 6;
  y += dcb_paint_text (cr, summary, 0, y, dcb_flow_style (10, width, TRUE)).y + 4;
  cairo_set_source_rgb (cr, 0, 0, 0);
  if (is_blurb)
    y += dcb_paint_text (cr, description, 0, y, dcb_flow_style (10.5, width, FALSE)).y;
  cairo_translate (cr, whole - cover, 0);
  dcb_paint_variant_cover (cr, dcb_theme_get (DCB_THEME_LIGHT), variant, cover, cover / DCB_COVER_ASPECT);
  dcb_flow_end (flow, cr, MAX (y, cover / DCB_COVER_ASPECT) + 4, FALSE);
  if (!is_blurb)
    dcb_flow_add_paragraph (flow, NULL, description, FALSE);
}

static void
add_section (DcbFlow *flow, const DcbRuleSection *section, gboolean leads)
{
  guint count = section->sentences->len;

  dcb_flow_add_heading (flow, section->title);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      dcb_flow_add_paragraph (flow, section->topic == DCB_TOPIC_SETUP ? number : "•", section->sentences->pdata[i],
                              i + 1 < count ? count <= SHORT_SECTION : leads);
    }
}

void
dcb_leaflet_write (DcbFlow *flow, const DcbRules *rules)
{
  g_autoptr (GPtrArray) sheet = dcb_rule_sheet_for_paper (rules);
  g_autoptr (DcbExample) example = dcb_example_new (rules);

  add_title (flow, rules->variant);
  dcb_flow_add_heading (flow, _ ("The Board"));
  dcb_leaflet_add_board (flow, example);
  dcb_flow_set_columns (flow, 2);
  for (guint i = 0; i < sheet->len; i++)
    {
      const DcbRuleSection *section = sheet->pdata[i];
      gboolean has_figure = section->topic == DCB_TOPIC_SETUP && dcb_rules_have_cards (rules);

      if (section->topic != DCB_TOPIC_CARDS)
        add_section (flow, section, has_figure);
      if (has_figure)
        dcb_leaflet_add_seat (flow, example);
    }
  dcb_flow_set_columns (flow, 1);
  if (dcb_rules_have_cards (rules))
    {
      dcb_flow_add_heading (flow, _ ("The Cards"));
      dcb_flow_add_paragraph (
          flow, NULL,
          _ ("Red plays the card against Blue. Unless the play is void, Blue must draw one of the dashed lines."),
          TRUE);
      if (rules->traits.reads & DCB_READS_LAST_LINE)
        dcb_flow_add_paragraph (flow, NULL, _ ("The line with a glow round it is the last that was drawn."), TRUE);
      dcb_leaflet_add_cards (flow, example);
    }
  dcb_flow_add_heading (flow, _ ("A Worked Turn"));
  dcb_leaflet_add_turn (flow, example);
}
