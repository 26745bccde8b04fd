#include "dcb-rule-sheet.h"

#include <glib/gi18n.h>

#include "dcb-reasons.h"

static void
section_free (gpointer data)
{
  g_ptr_array_unref (((DcbRuleSection *) data)->sentences);
  g_free (data);
}

/* Takes the sentences, or NULL for none yet, and returns them. */
static GPtrArray *
begin (GPtrArray *sheet, DcbRuleTopic topic, GPtrArray *sentences)
{
  static const char *const titles[] = { N_ ("The Game"), N_ ("Winning"),   N_ ("Setting Up"),
                                        N_ ("A Turn"),   N_ ("The Cards"), N_ ("What Played Cards Do") };
  DcbRuleSection *section = g_new (DcbRuleSection, 1);

  *section = (DcbRuleSection){ topic, _ (titles[topic]),
                               sentences != NULL ? sentences : g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (sheet, section);
  return section->sentences;
}

#define SAY(...) g_ptr_array_add (text, g_strdup_printf (__VA_ARGS__))

static void
tell_board (GPtrArray *text, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  int starting = dcb_lines_count (&rules->board.starting, rules->words);

  SAY (ngettext ("The board has %d × %d dots and %d box.", "The board has %d × %d dots and %d boxes.", rules->n_boxes),
       settings->columns, settings->rows, rules->n_boxes);
  if (rules->n_boxes < (settings->columns - 1) * (settings->rows - 1))
    SAY (_ ("Some boxes are cut out: only the sides of the others can be drawn."));
  if (starting > 0)
    SAY (ngettext ("%d line is drawn at the start, and belongs to nobody.",
                   "%d lines are drawn at the start, and belong to nobody.", starting),
         starting);
  if (settings->opening > 0)
    SAY (
        ngettext (
            "Before anything else, %d line is drawn at random, where it is no box’s third side. It belongs to nobody.",
            "Before anything else, up to %d lines are drawn at random, none of them a box’s third side. They belong to nobody.",
            settings->opening),
        settings->opening);
  SAY (_ ("%d players take turns until every line is drawn."), settings->players);
}

static void
tell_values (GPtrArray *text, const DcbRules *rules)
{
  for (int points = DCB_MAX_WORTH; points >= -DCB_MAX_WORTH; points--)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
      g_autofree char *list = NULL;

      DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
        if (rules->worth[box] == points && points != 1)
          g_ptr_array_add (names, g_strdup (dcb_grid_dot_name (&rules->board.grid, box).text));
      list = dcb_list_words ((const char *const *) names->pdata, (int) names->len);
      if (names->len > 0)
        /* Translators: a box's value, and a list of the boxes that have it */
        SAY (ngettext ("Boxes worth %d point: %s.", "Boxes worth %d points: %s.", ABS (points)), points, list);
    }
  SAY (_ ("A box goes by the name of its north-west dot. Any other box is worth 1 point."));
}

static void
tell_winning (GPtrArray *text, const DcbRules *rules)
{
  static const char *const goals[2][2] = {
    { N_ ("Whoever has the most boxes wins; equal best scores share the win."),
      N_ ("Whoever has the fewest boxes wins; equal best scores share the win.") },
    { N_ ("Whoever has the most points wins; equal best scores share the win."),
      N_ ("Whoever has the fewest points wins; equal best scores share the win.") },
  };
  const DcbSettings *settings = &rules->settings;

  if (!rules->traits.even_worth)
    tell_values (text, rules);
  if (settings->komi != 0)
    SAY (ngettext ("The player who moves last in the first round starts with %d point.",
                   "The player who moves last in the first round starts with %d points.", ABS (settings->komi)),
         settings->komi);
  if (settings->teams)
    SAY (_ ("Partners sit opposite, pool their scores and win together. They may not confer."));
  if (settings->race > 0)
    SAY (_ ("The game also ends, at once, after any line that leaves a score at %d or more."), settings->race);
  SAY ("%s", _ (goals[!rules->traits.even_worth || settings->komi != 0][settings->goal]));
}

static void
tell_deal (GPtrArray *text, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;

  if (rules->traits.drafts)
    SAY (
        ngettext (
            "Turn up %d cards from a deck of %d. From a player chosen by chance, take one each, round the table and back again, until everyone has %d card.",
            "Turn up %d cards from a deck of %d. From a player chosen by chance, take one each, round the table and back again, until everyone has %d cards.",
            settings->deal),
        settings->players * settings->deal, rules->deck_size, settings->deal);
  else
    SAY (ngettext ("Each player is dealt %d card from a deck of %d.",
                   "Each player is dealt %d cards from a deck of %d.", settings->deal),
         settings->deal, rules->deck_size);
  if (settings->dealing == DCB_DEALING_EQUAL_FORCE)
    SAY (ngettext ("Exactly %d of them is a Force.", "Exactly %d of them are Forces.", rules->equal_forces),
         rules->equal_forces);
}

static void
tell_picks (GPtrArray *text, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;

  if (settings->deal == settings->table)
    SAY (_ ("They all lie face up, as that player’s table."));
  else if (rules->traits.open_hands)
    SAY (
        ngettext (
            "Each picks %d card for the table, and all are shown together. The rest is the hand, which everyone may see.",
            "Each picks %d cards for the table, and all are shown together. The rest is the hand, which everyone may see.",
            settings->table),
        settings->table);
  else
    SAY (
        ngettext (
            "Each secretly picks %d card to lie face up as their table, and all are turned up together. The rest is the hidden hand.",
            "Each secretly picks %d cards to lie face up as their table, and all are turned up together. The rest is the hidden hand.",
            settings->table),
        settings->table);
  if (settings->teams && !rules->traits.open_hands)
    SAY (_ ("Partners may not see each other’s hand."));
}

static void
tell_lines (GPtrArray *text, const DcbSettings *settings)
{
  SAY (
      settings->turn_cap == 1
          ? _ ("Draw a line between two neighbouring dots. If it completes a box, you score the box, but do not draw again.")
          : _ ("Draw a line between two neighbouring dots. If it completes a box, you score the box and draw again."));
  if (settings->turn_cap > 1)
    SAY (ngettext ("Once you have completed %d box in a turn, you draw no further line.",
                   "Once you have completed %d boxes in a turn, you draw no further line.", settings->turn_cap),
         settings->turn_cap);
  if (settings->turn_cap > 0)
    SAY (_ ("That is the cap. The line that reaches it scores all that it completes, and open boxes stay open."));
  SAY (settings->sacrifice ? _ ("You may leave a box that you could complete.")
       : settings->must_claim == DCB_MUST_CLAIM_ANY
           ? _ ("If you are permitted to complete a box, you must.")
           : _ ("Once you have completed a box in a turn, you must complete every other that you are permitted to."));
}

static void
tell_play (GPtrArray *text, const DcbSettings *settings)
{
  int most = MIN (settings->max_play, settings->table);

  SAY (settings->teams
           ? ngettext (
                 "After your last line, pass or play %d card from your partner’s table against the next player.",
                 "After your last line, pass or play up to %d cards from your partner’s table against the next player.",
                 most)
           : ngettext ("After your last line, pass or play %d card from your table against the next player.",
                       "After your last line, pass or play up to %d cards from your table against the next player.",
                       most),
       most);
  SAY (settings->players == 2
           ? _ ("Whoever starts cannot play cards in their first turn. Played cards are discarded.")
           : _ ("In the first round only its last player may play cards. Played cards are discarded."));
  if (settings->deal == settings->table)
    return;
  SAY (_ ("You may add one Force from your hand to the cards that you play."));
  SAY (settings->refill == DCB_REFILL_TOP_UP
           ? _ ("After any turn that leaves that table short, its owner moves one card from hand to table.")
           : _ ("After a play, the table’s owner moves one card from hand to table."));
  if (settings->draw)
    SAY (_ ("Whoever refills then takes the top card of the stock, if there is one."));
}

static void
tell_cards (GPtrArray *text, const DcbRules *rules)
{
  for (int card = 0; card < rules->n_kinds; card++)
    if (rules->variant->deck[card] > 0)
      {
        g_autofree char *meaning = dcb_rules_explain_card (rules, card);

        /* Translators: what a card does, and how many the deck has. */
        SAY (ngettext ("%s (%d card).", "%s (%d cards).", rules->variant->deck[card]), meaning,
             rules->variant->deck[card]);
      }
}

static void
tell_verdict (GPtrArray *text, const DcbSettings *settings)
{
  SAY (_ ("A card that says where the line must go is called a limit."));
  SAY (
      settings->duration == DCB_DURATION_LINE
          ? _ ("The next player’s first line must meet every limit played.")
          : _ ("Every line of the next player’s turn must meet every limit played; when none does, that one line is free. Forces bind the first line only."));
  SAY (settings->open_boxes == DCB_OPEN_BOXES_CLAIMABLE ? _ ("An open box can always be claimed, whatever the cards.")
                                                        : _ ("Limits can keep a player from an open box."));
  SAY (settings->surrender == DCB_SURRENDER_OFFER_OR_COMPLETE
           ? _ ("A line is said to surrender if it completes a box, or leaves a box with three sides on the board.")
           : _ ("A line is said to surrender if it completes a box."));
  SAY (
      settings->backup == DCB_BACKUP_NEVER
          ? _ ("A Force keeps only the lines that complete a box or, failing those, that surrender.")
          : _ ("Two Forces keep only the lines that complete a box or, failing those, that surrender. One Force alone is void: it does nothing."));
  if (settings->backup != DCB_BACKUP_NEVER)
    SAY (_ ("Limits that leave only surrendering lines are void unless a Force is played with them, to back them."));
  if (settings->backup == DCB_BACKUP_UNLESS_INEVITABLE)
    SAY (
        _ ("They need no backing when every line surrenders anyway, unless they keep the player from every open box."));
  if (settings->surrender == DCB_SURRENDER_FORFEIT)
    SAY (_ (
        "If every line left completes a box, that first line scores for the player of the cards, and earns no further line."));
  SAY (_ ("Cards that leave no line are void. Void cards restrict nothing, but are still discarded."));
}

static void
tell_effects (GPtrArray *text, const DcbRules *rules)
{
  gboolean in_deck[DCB_EFFECTS] = { FALSE };
  gboolean any = FALSE;

  DCB_FOR_EACH_BIT (card, rules->traits.effects)
    if (rules->variant->deck[card] > 0)
      in_deck[rules->cards[card].parts.effect] = any = TRUE;
  if (any)
    SAY (_ (
        "What a card does other than limit the line is its effect. Void cards have none, and copies do not add up. Effects played without a limit need no Force."));
  for (int effect = 0; effect < DCB_EFFECTS; effect++)
    if (in_deck[effect] && dcb_effects[effect].small_print != NULL)
      SAY ("%s", _ (dcb_effects[effect].small_print));
}

GPtrArray *
dcb_rule_sheet_with_setup (const DcbRules *rules, GPtrArray *setup)
{
  GPtrArray *sheet = g_ptr_array_new_with_free_func (section_free);
  GPtrArray *turn, *verdict;

  tell_board (begin (sheet, DCB_TOPIC_GAME, NULL), rules);
  tell_winning (begin (sheet, DCB_TOPIC_WINNING, NULL), rules);
  if (setup != NULL)
    begin (sheet, DCB_TOPIC_SETUP, setup);
  turn = begin (sheet, DCB_TOPIC_TURN, NULL);
  tell_lines (turn, &rules->settings);
  if (!dcb_rules_have_cards (rules))
    return sheet;
  tell_picks (setup, rules);
  tell_play (turn, &rules->settings);
  tell_cards (begin (sheet, DCB_TOPIC_CARDS, NULL), rules);
  verdict = begin (sheet, DCB_TOPIC_VERDICT, NULL);
  tell_verdict (verdict, &rules->settings);
  tell_effects (verdict, rules);
  return sheet;
}

GPtrArray *
dcb_rule_sheet (const DcbRules *rules)
{
  GPtrArray *text, *sheet;

  if (!dcb_rules_have_cards (rules))
    return dcb_rule_sheet_with_setup (rules, NULL);
  text = g_ptr_array_new_with_free_func (g_free);
  tell_deal (text, rules);
  sheet = dcb_rule_sheet_with_setup (rules, text);
  SAY (_ ("Then chance picks the first player."));
  return sheet;
}

char *
dcb_variant_summary (const DcbVariant *variant)
{
  const DcbSettings *settings = &variant->settings;
  int size = dcb_variant_deck_size (variant);
  g_autofree char *board = g_strdup_printf (_ ("%d × %d dots"), settings->columns, settings->rows);
  g_autofree char *players =
      g_strdup_printf (settings->teams ? ngettext ("%d player in teams", "%d players in teams", settings->players)
                                       : ngettext ("%d player", "%d players", settings->players),
                       settings->players);
  g_autofree char *cards = g_strdup_printf (ngettext ("%d card", "%d cards", size), size);

  return g_strjoin (" · ", board, players, settings->table > 0 ? cards : _ ("no cards"), NULL);
}
