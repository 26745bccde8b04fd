#include "dcb-card-words.h"

#include <glib/gi18n.h>

#include "dcb-verdict.h"

/* In all that follows, a NULL name asks for a caption, and a card's name for a sentence. */
static char *
say (const DcbWording *words, const char *name)
{
  return name != NULL ? g_strdup_printf (_ (words->sentence), name) : g_strdup (_ (words->caption));
}

static char *
say_rows (int first, int last, gboolean touch, const char *name)
{
  if (first == last && name == NULL)
    return g_strdup_printf (touch ? _ ("Touch row %d") : _ ("Row %d"), first);
  if (first == last)
    return g_strdup_printf (touch ? _ ("%s keeps an end of the line in row %d") : _ ("%s keeps the line in row %d"),
                            name, first);
  if (name == NULL)
    return g_strdup_printf (touch ? _ ("Touch rows %d to %d") : _ ("Rows %d to %d"), first, last);
  return g_strdup_printf (touch ? _ ("%s keeps an end of the line in rows %d to %d")
                                : _ ("%s keeps the line in rows %d to %d"),
                          name, first, last);
}

static char *
say_columns (int first, int last, gboolean touch, const char *name)
{
  if (first == last && name == NULL)
    return g_strdup_printf (touch ? _ ("Touch column %c") : _ ("Column %c"), first);
  if (first == last)
    return g_strdup_printf (
        touch ? _ ("%s keeps an end of the line in column %c") : _ ("%s keeps the line in column %c"), name, first);
  if (name == NULL)
    return g_strdup_printf (touch ? _ ("Touch columns %c to %c") : _ ("Columns %c to %c"), first, last);
  return g_strdup_printf (touch ? _ ("%s keeps an end of the line in columns %c to %c")
                                : _ ("%s keeps the line in columns %c to %c"),
                          name, first, last);
}

static char *
say_side (const DcbSettings *settings, DcbCondition side, const char *name)
{
  static const DcbWording edges[] = {
    [DCB_IF_NORTH] = { N_ ("North outline"), N_ ("%s keeps the line on the board’s north outline") },
    [DCB_IF_SOUTH] = { N_ ("South outline"), N_ ("%s keeps the line on the board’s south outline") },
    [DCB_IF_EAST] = { N_ ("East outline"), N_ ("%s keeps the line on the board’s east outline") },
    [DCB_IF_WEST] = { N_ ("West outline"), N_ ("%s keeps the line on the board’s west outline") },
  };
  gboolean rows = side == DCB_IF_NORTH || side == DCB_IF_SOUTH;
  int count = rows ? settings->rows : settings->columns;
  int reach = (count - 1) / 2;
  int first = side == DCB_IF_NORTH || side == DCB_IF_WEST ? 0 : count - 1 - reach;
  gboolean touch = settings->side == DCB_SIDE_OVERLAP && count % 2 == 0;

  if (settings->side == DCB_SIDE_EDGE)
    return say (&edges[side], name);
  return rows ? say_rows (first + 1, first + reach + 1, touch, name)
              : say_columns ('a' + first, 'a' + first + reach, touch, name);
}

static char *
say_condition (const DcbRules *rules, DcbCondition condition, gboolean must, const char *name)
{
  const DcbWording *words = must ? &dcb_conditions[condition].must : &dcb_conditions[condition].must_not;

  return words->caption != NULL ? say (words, name) : say_side (&rules->settings, condition, name);
}

static char *
say_region (const char *name)
{
  static const DcbWording words = { N_ ("In the marked area"), N_ ("%s keeps the line in the region painted on it") };

  return say (&words, name);
}

static char *
say_effect (const DcbCardParts *parts, const char *name)
{
  int boxes = parts->boxes;

  if (!dcb_effects[parts->effect].counts_boxes)
    return say (&dcb_effects[parts->effect].words, name);
  return name != NULL ? g_strdup_printf (ngettext ("%s ends the next player’s turn at %d box",
                                                   "%s ends the next player’s turn at %d boxes", boxes),
                                         name, boxes)
                      : g_strdup_printf (ngettext ("Rival stops at %d box", "Rival stops at %d boxes", boxes), boxes);
}

static GPtrArray *
say_conditions (const DcbRules *rules, const DcbCardRule *rule, const char *name)
{
  GPtrArray *said = g_ptr_array_new_with_free_func (g_free);

  if (rule->painted)
    g_ptr_array_add (said, say_region (name));
  DCB_FOR_EACH_BIT (condition, rule->parts.must)
    g_ptr_array_add (said, say_condition (rules, condition, TRUE, name));
  DCB_FOR_EACH_BIT (condition, rule->parts.must_not)
    g_ptr_array_add (said, say_condition (rules, condition, FALSE, name));
  return said;
}

static char *
join (const GPtrArray *said, const char *between)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < said->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? between : "", (const char *) said->pdata[i]);
  return g_string_free (text, FALSE);
}

static char *
say_limit (const DcbRules *rules, const DcbCardRule *rule, const char *name)
{
  static const DcbWording blank = { N_ ("Leaves no line"), N_ ("%s leaves no line, since nothing is painted on it") };
  g_autoptr (GPtrArray) said = say_conditions (rules, rule, name);
  g_autoptr (GPtrArray) captions = say_conditions (rules, rule, NULL);
  g_autofree char *list = join (captions, "; ");

  if (said->len == 0)
    return say (&blank, name);
  if (said->len == 1)
    return g_strdup (said->pdata[0]);
  if (name == NULL)
    /* Translators: between a card's conditions, of which a line must meet one */
    return join (captions, rule->parts.any ? _ (" or ") : " + ");
  return g_strdup_printf (rule->parts.any ? _ ("%s makes the line meet at least one of these: %s")
                                          : _ ("%s makes the line meet all of these: %s"),
                          name, list);
}

static char *
say_force (const DcbRules *rules, gboolean sentence)
{
  static const char *const words[][2][2] = {
    [DCB_SURRENDER_OFFER_OR_COMPLETE] = { { N_ ("Two make your rival give a box away"),
                                            N_ ("Two Forces together make the next player give a box away, or complete one that is open. Other cards can do that only with one Force to back them") },
                                          { N_ ("Your rival must give a box away"),
                                            N_ ("Force makes the next player give a box away, or complete one that is open") } },
    [DCB_SURRENDER_COMPLETE] = { { N_ ("Two make your rival complete a box"),
                                   N_ ("Two Forces together make the next player complete a box. Other cards can do that only with one Force to back them") },
                                 { N_ ("Your rival must complete a box"),
                                   N_ ("Force makes the next player complete a box") } },
    [DCB_SURRENDER_FORFEIT] = { { N_ ("Two make your rival close a box for you"),
                                  N_ ("Two Forces together make the next player complete a box, which scores for you. Other cards can do that only with one Force to back them") },
                                { N_ ("Your rival must close a box for you"),
                                  N_ ("Force makes the next player complete a box, which scores for you") } },
  };

  return g_strdup (_ (words[rules->settings.surrender][dcb_forces_compel (rules, 1)][sentence]));
}

static char *
say_card (const DcbRules *rules, DcbCard card, const char *name)
{
  g_autoptr (GPtrArray) said = g_ptr_array_new_with_free_func (g_free);

  if (card == DCB_CARD_UNKNOWN)
    return g_strdup (name != NULL ? _ ("This card is face down") : _ ("Face down"));
  if (card == DCB_CARD_FORCE)
    return say_force (rules, name != NULL);
  if (dcb_kinds_have (rules->traits.limits, card))
    g_ptr_array_add (said, say_limit (rules, &rules->cards[card], name));
  if (dcb_kinds_have (rules->traits.effects, card))
    g_ptr_array_add (said, say_effect (&rules->cards[card].parts, name));
  return join (said, ". ");
}

char *
dcb_rules_explain_card (const DcbRules *rules, DcbCard card)
{
  return say_card (rules, card, dcb_variant_card_name (rules->variant, card));
}

char *
dcb_rules_card_caption (const DcbRules *rules, DcbCard card)
{
  return say_card (rules, card, NULL);
}

const char *
dcb_rules_card_text (const DcbRules *rules, DcbCard card)
{
  return dcb_variant_card_is_own (rules->variant, card) ? rules->variant->own[card].text : "";
}

char *
dcb_position_explain_bar (const DcbPosition *position, DcbCard card, DcbLine line)
{
  const DcbRules *rules = position->rules;
  const DcbCardRule *rule = &rules->cards[card];
  const char *name = dcb_variant_card_name (rules->variant, card);
  DcbLines lines;

  dcb_position_card_lines (position, card, position->turn, &lines);
  if (dcb_lines_has (&lines, line))
    return NULL;
  if (rule->parts.any)
    return say_limit (rules, rule, name);
  DCB_FOR_EACH_BIT (condition, rule->parts.must | rule->parts.must_not)
    {
      gboolean met;

      dcb_position_meeting (position, condition, position->turn, &lines, dcb_rules_words (rules));
      met = dcb_lines_has (&lines, line);
      if ((met ? rule->parts.must_not : rule->parts.must) >> condition & 1)
        return say_condition (rules, condition, !met, name);
    }
  return say_region (name);
}
