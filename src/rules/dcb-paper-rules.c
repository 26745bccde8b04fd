/* What the rule sheet leaves to the program, and people at a table must do themselves. */
#include <glib/gi18n.h>

#include "dcb-rule-sheet.h"

#define SAY(...) g_ptr_array_add (text, g_strdup_printf (__VA_ARGS__))

static void
tell_board (GPtrArray *text, const DcbRules *rules)
{
  int opening = rules->settings.opening;

  SAY (rules->traits.reads & DCB_READS_LINE_OWNERS
           ? _ ("Give each player a pencil of a different colour, since some cards ask who drew a line.")
           : _ ("Give each player a pencil, and a mark or an initial for their boxes."));
  if (opening == 0)
    SAY (_ ("Take a fresh board."));
  else
    SAY (
        ngettext (
            "Take a fresh board by chance: each has its own opening ready drawn. To make one yourself, point at lines without looking, and draw those that are no box’s third side, until you have drawn %d or none is left.",
            "Take a fresh board by chance: each has its own opening ready drawn. To make one yourself, point at lines without looking, and draw those that are no box’s third side, until you have drawn %d or none is left.",
            opening),
        opening);
}

static void
tell_deal (GPtrArray *text, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  int others = settings->deal - rules->equal_forces;

  if (settings->dealing == DCB_DEALING_EQUAL_FORCE)
    {
      SAY (ngettext ("Take the Forces out of the deck, and give each player %d of them.",
                     "Take the Forces out of the deck, and give each player %d of them.", rules->equal_forces),
           rules->equal_forces);
      if (others > 0)
        SAY (ngettext ("Shuffle the other cards, and deal each player %d more.",
                       "Shuffle the other cards, and deal each player %d more.", others),
             others);
    }
  else if (rules->traits.drafts)
    SAY (
        ngettext (
            "Shuffle the deck, and turn up %d cards. From a player chosen by chance, take one each, round the table and back again, until everyone has %d card.",
            "Shuffle the deck, and turn up %d cards. From a player chosen by chance, take one each, round the table and back again, until everyone has %d cards.",
            settings->deal),
        settings->players * settings->deal, settings->deal);
  else
    SAY (ngettext ("Shuffle the deck, and deal each player %d card.",
                   "Shuffle the deck, and deal each player %d cards.", settings->deal),
         settings->deal);
  if (rules->deck_size > settings->players * settings->deal)
    SAY (settings->draw ? _ ("Shuffle all the cards that are left, and lay them face down as the stock.")
                        : _ ("Put the rest of the deck away, unseen."));
}

static DcbRuleSection *
find (GPtrArray *sheet, DcbRuleTopic topic)
{
  for (guint i = 0; i < sheet->len; i++)
    if (((DcbRuleSection *) sheet->pdata[i])->topic == topic)
      return sheet->pdata[i];
  g_return_val_if_reached (NULL);
}

GPtrArray *
dcb_rule_sheet_for_paper (const DcbRules *rules)
{
  GPtrArray *text = g_ptr_array_new_with_free_func (g_free), *sheet;

  tell_board (text, rules);
  if (dcb_rules_have_cards (rules))
    tell_deal (text, rules);
  sheet = dcb_rule_sheet_with_setup (rules, text);
  SAY (rules->settings.players == 2 ? _ ("Toss a coin for who starts.")
                                    : _ ("Draw lots for who starts. Play goes round to the left."));
  text = find (sheet, DCB_TOPIC_TURN)->sentences;
  g_ptr_array_insert (text, 1, g_strdup (_ ("Put your mark in each box that you score. One line may complete two.")));
  return sheet;
}
