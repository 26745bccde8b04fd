#include "dcb-parts.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

#define NOT "not-"

/* clang-format off */
const DcbConditionInfo dcb_conditions[DCB_CONDITIONS] = {
  [DCB_IF_NORTH] = { "north", N_("Lie in the north"),
    .must_not = { N_("Not north"), N_("%s keeps the line out of the north") } },
  [DCB_IF_SOUTH] = { "south", N_("Lie in the south"),
    .must_not = { N_("Not south"), N_("%s keeps the line out of the south") } },
  [DCB_IF_EAST] = { "east", N_("Lie in the east"),
    .must_not = { N_("Not east"), N_("%s keeps the line out of the east") } },
  [DCB_IF_WEST] = { "west", N_("Lie in the west"),
    .must_not = { N_("Not west"), N_("%s keeps the line out of the west") } },
  [DCB_IF_HORIZONTAL] = { "horizontal", N_("Run west to east"), DCB_READS_BOARD_ALONE, DCB_TREND_FIXED,
    { N_("West to east"), N_("%s makes the line run west to east") },
    { N_("Not west to east"), N_("%s keeps the line from running west to east") } },
  [DCB_IF_VERTICAL] = { "vertical", N_("Run north to south"), DCB_READS_BOARD_ALONE, DCB_TREND_FIXED,
    { N_("North to south"), N_("%s makes the line run north to south") },
    { N_("Not north to south"), N_("%s keeps the line from running north to south") } },
  [DCB_IF_VIRGIN] = { "virgin", N_("End on a dot that no line touches"), DCB_READS_DRAWN, DCB_TREND_SHRINKS,
    { N_("Touch an unused dot"), N_("%s makes the line end on a dot that no line touches yet") },
    { N_("Between used dots"), N_("%s needs both ends on dots that lines touch") } },
  [DCB_IF_JOIN_OPPONENT] = { "join-opponent", N_("Touch an opponent’s line"), DCB_READS_LINE_OWNERS, DCB_TREND_GROWS,
    { N_("Touch the other side’s line"), N_("%s makes the line touch one that an opponent drew") },
    { N_("Avoid the other side’s lines"), N_("%s keeps the line from touching one that an opponent drew") } },
  [DCB_IF_JOIN_OWN] = { "join-own", N_("Touch one of the player’s own lines"), DCB_READS_LINE_OWNERS, DCB_TREND_GROWS,
    { N_("Touch their own line"), N_("%s makes the line touch one that the same side drew") },
    { N_("Avoid their own lines"), N_("%s keeps the line from touching one that the same side drew") } },
  [DCB_IF_JOIN_LAST] = { "join-last", N_("Touch the last line"), DCB_READS_LAST_LINE, DCB_TREND_ANY,
    { N_("Touch the last line"), N_("%s makes the line touch the last one drawn") },
    { N_("Avoid the last line"), N_("%s keeps the line from touching the last one drawn") } },
  [DCB_IF_LIKE_LAST] = { "like-last", N_("Run the same way as the last line"), DCB_READS_LAST_LINE, DCB_TREND_ANY,
    { N_("Parallel to the last line"), N_("%s makes the line run the same way as the last one drawn") },
    { N_("Crosswise to the last line"), N_("%s makes the line run the other way from the last one drawn") } },
  [DCB_IF_OUTLINE] = { "outline", N_("Lie on the board’s outline"), DCB_READS_BOARD_ALONE, DCB_TREND_FIXED,
    { N_("On the outline"), N_("%s keeps the line on the board’s outline") },
    { N_("Off the outline"), N_("%s keeps the line off the board’s outline") } },
  [DCB_IF_SAFE] = { "safe", N_("Be safe: no third or fourth side of a box"), DCB_READS_DRAWN, DCB_TREND_SHRINKS,
    { N_("No third or fourth side"), N_("%s keeps the line from being a box’s third or fourth side") },
    { N_("A third or fourth side"), N_("%s makes the line a box’s third or fourth side") } },
  [DCB_IF_BY_OWN_BOX] = { "by-own-box", N_("Touch one of the player’s own boxes"), DCB_READS_BOX_OWNERS, DCB_TREND_GROWS,
    { N_("Touch their own box"), N_("%s makes the line touch a box that the same side has won") },
    { N_("Avoid their own boxes"), N_("%s keeps the line from touching a box that the same side has won") } },
  [DCB_IF_BY_OPPONENT_BOX] = { "by-opponent-box", N_("Touch an opponent’s box"), DCB_READS_BOX_OWNERS, DCB_TREND_GROWS,
    { N_("Touch the other side’s box"), N_("%s makes the line touch a box that an opponent has won") },
    { N_("Avoid the other side’s boxes"), N_("%s keeps the line from touching a box that an opponent has won") } },
};

const DcbEffectInfo dcb_effects[DCB_EFFECTS] = {
  [DCB_EFFECT_NONE] = { "none", N_("No Effect"), N_("The card only limits where the line goes") },
  [DCB_EFFECT_CAP] = { "cap", N_("Cap"), N_("The target’s turn ends once it has won that many boxes"),
    .counts_boxes = TRUE, .changes_turns = TRUE,
    .small_print = N_("A card that ends a turn at so many boxes is a cap. Of several caps, the lowest counts. The line that reaches it scores all that it completes.") },
  [DCB_EFFECT_TWO_LINES] = { "two-lines", N_("Two Lines"),
    N_("Once in the target’s turn, a line that completes no box is followed by another"), .changes_turns = TRUE,
    .words = { N_("Rival draws two lines"), N_("%s makes the player draw a second line after one that completes no box") },
    .small_print = N_("A second line is owed once in the turn. A turn that another rule ends owes nothing.") },
  [DCB_EFFECT_SHIELD] = { "shield", N_("Shield"), N_("Cards aimed at whoever plays it are void until their next turn"),
    .words = { N_("No cards against you for a round"), N_("%s protects whoever plays it: cards aimed at them do nothing until their next turn") } },
};
/* clang-format on */

const char *const dcb_card_colour_ids[DCB_CARD_COLOURS + 1] = { "slate", "pink", "red",  "orange", "olive",
                                                                "green", "teal", "blue", "purple" };
const char *const dcb_card_colour_labels[DCB_CARD_COLOURS] = {
  N_ ("Slate"), N_ ("Pink"), N_ ("Red"),  N_ ("Orange"), N_ ("Olive"),
  N_ ("Green"), N_ ("Teal"), N_ ("Blue"), N_ ("Purple"),
};

gboolean
dcb_parts_add_condition (DcbCardParts *parts, const char *word, GError **error)
{
  gboolean negated = g_ascii_strncasecmp (word, NOT, strlen (NOT)) == 0;
  const char *ids[DCB_CONDITIONS + 1] = { NULL };
  g_autofree char *allowed = NULL;

  for (int condition = 0; condition < DCB_CONDITIONS; condition++)
    {
      ids[condition] = dcb_conditions[condition].id;
      if (g_ascii_strcasecmp (word + (negated ? strlen (NOT) : 0), ids[condition]) == 0)
        {
          *(negated ? &parts->must_not : &parts->must) |= 1U << condition;
          return TRUE;
        }
    }
  allowed = g_strjoinv (", ", (char **) ids);
  return dcb_fail (error, DCB_ERROR_INVALID,
                   _ ("there is no condition called “%s”: use one of %s, with “not-” before it to turn it round"), word,
                   allowed);
}

char *
dcb_parts_format_conditions (const DcbCardParts *parts)
{
  GString *text = g_string_new (NULL);

  DCB_FOR_EACH_BIT (condition, parts->must)
    g_string_append_printf (text, "%s ", dcb_conditions[condition].id);
  DCB_FOR_EACH_BIT (condition, parts->must_not)
    g_string_append_printf (text, NOT "%s ", dcb_conditions[condition].id);
  return g_strchomp (g_string_free (text, FALSE));
}

void
dcb_parts_set_effect (DcbCardParts *parts, DcbEffect effect)
{
  parts->effect = effect;
  parts->boxes = dcb_effects[effect].counts_boxes ? MAX (parts->boxes, 1) : 0;
}

gboolean
dcb_parts_equal (const DcbCardParts *a, const DcbCardParts *b)
{
  return a->must == b->must && a->must_not == b->must_not && a->any == b->any && a->effect == b->effect &&
         a->boxes == b->boxes;
}
