/* Puts refusals, verdicts and cards into a player's words. */
#include "dcb-reasons.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-verdict.h"

char *
dcb_list_words (const char *const *words, int count)
{
  g_autoptr (GString) head = NULL;

  if (count < 2)
    return g_strdup (count == 1 ? words[0] : "");
  head = g_string_new (words[0]);
  for (int i = 1; i < count - 1; i++)
    g_string_append_printf (head, ", %s", words[i]);
  /* Translators: the end of a list, as in “North, East and Force” */
  return g_strdup_printf (_ ("%s and %s"), head->str, words[count - 1]);
}

char *
dcb_rules_list_cards (const DcbRules *rules, const DcbCard *cards, int count)
{
  g_autofree const char **names = g_new0 (const char *, count + 1);

  for (int i = 0; i < count; i++)
    names[i] = dcb_variant_card_name (rules->variant, cards[i]);
  return dcb_list_words (names, count);
}

char *
dcb_rules_list_play (const DcbRules *rules, const DcbMove *play)
{
  DcbCard cards[DCB_MAX_TABLE + 1] = { 0 };

  memcpy (cards, play->cards, play->n_cards);
  cards[play->n_cards] = DCB_CARD_FORCE;
  return dcb_rules_list_cards (rules, cards, play->n_cards + play->backed);
}

/* The first and last row or column of dots that a side's lines reach. */
static void
side_span (const DcbRules *rules, DcbCard card, int *first, int *last)
{
  int count = card <= DCB_CARD_SOUTH ? rules->settings.rows : rules->settings.columns;
  int reach = (count - 1) / 2;
  gboolean low = card == DCB_CARD_NORTH || card == DCB_CARD_WEST;

  *first = low ? 0 : count - 1 - reach;
  *last = low ? reach : count - 1;
}

static char *
describe_side (const DcbRules *rules, DcbCard card, const char *name)
{
  gboolean rows = card <= DCB_CARD_SOUTH;
  gboolean crosses =
      rules->settings.side == DCB_SIDE_OVERLAP && (rows ? rules->settings.rows : rules->settings.columns) % 2 == 0;
  int first, last;

  if (rules->settings.side == DCB_SIDE_EDGE)
    return name != NULL ? g_strdup_printf (_ ("%s keeps the line on that outline of the board"), name)
                        : g_strdup (_ ("On that outline"));
  side_span (rules, card, &first, &last);
  if (name == NULL)
    return rows ? g_strdup_printf (crosses ? _ ("Touch rows %d to %d") : _ ("Rows %d to %d"), first + 1, last + 1)
                : g_strdup_printf (crosses ? _ ("Touch columns %c to %c") : _ ("Columns %c to %c"), 'a' + first,
                                   'a' + last);
  if (rows)
    return g_strdup_printf (crosses ? _ ("%s keeps an end of the line in rows %d to %d")
                                    : _ ("%s keeps the line in rows %d to %d"),
                            name, first + 1, last + 1);
  return g_strdup_printf (crosses ? _ ("%s keeps an end of the line in columns %c to %c")
                                  : _ ("%s keeps the line in columns %c to %c"),
                          name, 'a' + first, 'a' + last);
}

typedef struct
{
  const char *caption;
  const char *sentence;
} Wording;

static Wording
wording (const DcbRules *rules, DcbCard card)
{
  static const Wording limits[] = {
    [DCB_CARD_HORIZONTAL] = { N_ ("West to east"), N_ ("Horizontal makes the line run west to east") },
    [DCB_CARD_VERTICAL] = { N_ ("North to south"), N_ ("Vertical makes the line run north to south") },
    [DCB_CARD_VIRGIN] = { N_ ("To a fresh dot"), N_ ("Virgin needs an end on a dot that no line touches") },
    [DCB_CARD_JOIN_OPPONENT] = { N_ ("Touch a rival’s line"),
                                 N_ ("Join Opponent makes the line touch one that an opponent drew") },
    [DCB_CARD_JOIN_OWN] = { N_ ("Touch an own line"),
                            N_ ("Join Own makes the line touch one that the same side drew") },
  };
  static const Wording forces[][2] = {
    [DCB_SURRENDER_OFFER_OR_COMPLETE] = { { N_ ("Two: give up a box"),
                                            N_ ("Two Forces make the player complete an open box, or else give one away; one backs limits that do the same") },
                                          { N_ ("Give up a box"),
                                            N_ ("Force makes the player complete an open box, or else give one away") } },
    [DCB_SURRENDER_COMPLETE] = { { N_ ("Two: complete a box"),
                                   N_ ("Two Forces make the player complete a box; one backs limits that do the same") },
                                 { N_ ("Complete a box"), N_ ("Force makes the player complete a box") } },
    [DCB_SURRENDER_FORFEIT] = { { N_ ("Two: forfeit a box"),
                                  N_ ("Two Forces make the player complete a box for whoever played them; one backs limits that do the same") },
                                { N_ ("Forfeit a box"),
                                  N_ ("Force makes the player complete a box for whoever played it") } },
  };

  if (card == DCB_CARD_UNKNOWN)
    return (Wording){ N_ ("Face down"), N_ ("This card is face down") };
  return card == DCB_CARD_FORCE ? forces[rules->settings.surrender][dcb_forces_compel (rules, 1)] : limits[card];
}

static gboolean
is_painted (DcbCard card)
{
  return card >= DCB_BUILT_IN_CARDS && card != DCB_CARD_UNKNOWN;
}

char *
dcb_rules_explain_card (const DcbRules *rules, DcbCard card)
{
  const char *name = dcb_variant_card_name (rules->variant, card);

  if (card <= DCB_CARD_WEST)
    return describe_side (rules, card, name);
  if (is_painted (card))
    return g_strdup_printf (_ ("%s keeps the line in the region painted on it"), name);
  return g_strdup (_ (wording (rules, card).sentence));
}

char *
dcb_rules_card_caption (const DcbRules *rules, DcbCard card)
{
  if (card <= DCB_CARD_WEST)
    return describe_side (rules, card, NULL);
  return g_strdup (is_painted (card) ? _ ("In this region") : _ (wording (rules, card).caption));
}

static char *
explain_void (const DcbPosition *position, const DcbMove *play, DcbVerdict verdict)
{
  gboolean offers = position->rules->settings.surrender == DCB_SURRENDER_OFFER_OR_COMPLETE;
  DcbLines limited;

  if (verdict == DCB_VERDICT_LONE_FORCE)
    return g_strdup (_ ("Void: one Force does nothing alone. It needs a limit or a second Force."));
  if (verdict == DCB_VERDICT_UNBACKED)
    return g_strdup (offers ? _ ("Void without a Force: every line left would give up a box.")
                            : _ ("Void without a Force: every line left would complete a box."));
  dcb_position_limited (position, play, dcb_rules_next_seat (position->rules, position->turn), &limited,
                        position->rules->words);
  if (!dcb_lines_any (&limited, position->rules->words))
    return g_strdup (_ ("Void: these cards leave no line to draw."));
  return g_strdup (offers ? _ ("Void: no line left would give up a box.")
                          : _ ("Void: no line left would complete a box."));
}

char *
dcb_position_explain_play (const DcbPosition *position, const DcbMove *play, const char *target)
{
  const DcbRules *rules = position->rules;
  DcbLines left, claims, offers;
  DcbVerdict verdict = dcb_position_judge (position, play, &left);
  int count = dcb_lines_count (&left, rules->words);

  if (verdict != DCB_VERDICT_STANDS)
    return explain_void (position, play, verdict);
  dcb_position_claims (position, &claims, rules->words);
  dcb_board_lines_beside (&rules->board, &position->drawn, 2, &offers, rules->words);
  if (dcb_lines_within (&left, &claims, rules->words))
    return g_strdup_printf (rules->settings.surrender == DCB_SURRENDER_FORFEIT
                                ? ngettext ("%s is left %d line, which forfeits a box.",
                                            "%s is left %d lines, and each forfeits a box.", count)
                                : ngettext ("%s is left %d line, which completes a box.",
                                            "%s is left %d lines, and each completes a box.", count),
                            target, count);
  if (dcb_lines_any (&claims, rules->words) && !dcb_lines_meet (&left, &claims, rules->words))
    return g_strdup_printf (ngettext ("%s is left %d line, and cannot reach an open box.",
                                      "%s is left %d lines, and cannot reach an open box.", count),
                            target, count);
  if (!dcb_lines_any (&claims, rules->words) && dcb_lines_within (&left, &offers, rules->words))
    return g_strdup_printf (ngettext ("%s is left %d line, which gives a box away.",
                                      "%s is left %d lines, and each gives a box away.", count),
                            target, count);
  return g_strdup_printf (ngettext ("%s is left %d line.", "%s is left %d lines.", count), target, count);
}

static char *
why_not_line (const DcbPosition *position, DcbLine line)
{
  const DcbRules *rules = position->rules;
  const DcbMove *play = &position->set.play;
  DcbLines lines;

  if (!dcb_lines_has (&rules->board.lines, line))
    return g_strdup (_ ("it is not part of this board"));
  if (dcb_lines_has (&position->drawn, line))
    return g_strdup (_ ("it is already drawn"));
  if (dcb_lines_has (&position->permitted, line))
    return g_strdup_printf (
        _ ("a box must be claimed first, with %s"),
        dcb_grid_line_name (&rules->board.grid, dcb_lines_nth (&position->legal, 0, rules->words)).text);
  for (int i = 0; i < play->n_cards; i++)
    {
      dcb_position_card_lines (position, play->cards[i], position->turn, &lines);
      if (!dcb_lines_has (&lines, line))
        return dcb_rules_explain_card (rules, play->cards[i]);
    }
  dcb_position_claims (position, &lines, rules->words);
  return g_strdup (dcb_lines_within (&position->permitted, &lines, rules->words)
                       ? _ ("Force demands a line that completes a box")
                       : _ ("Force demands a line that gives a box away"));
}

static char *
why_not_play (const DcbPosition *position, const DcbMove *play)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  int on_table[DCB_MAX_KINDS + 1] = { 0 };
  int most = rules->settings.max_play;

  if (play->n_cards == 0)
    return g_strdup (_ ("a play needs at least one table card"));
  if (play->n_cards > most)
    return g_strdup_printf (
        ngettext ("only %d table card can be played at once", "only %d table cards can be played at once", most), most);
  for (int i = 0; i < owner->n_table; i++)
    on_table[owner->table[i]]++;
  for (int i = 0; i < play->n_cards; i++)
    if (on_table[play->cards[i]]-- == 0)
      return g_strdup_printf (_ ("the table has too few %s cards"),
                              dcb_variant_card_name (rules->variant, play->cards[i]));
  if (play->backed && !dcb_position_may_hold (position, position->turn, DCB_CARD_FORCE))
    return g_strdup (_ ("there is no Force in the hand"));
  return NULL;
}

/* NULL for a legal move. */
static char *
why_not (const DcbPosition *position, const DcbMove *move)
{
  static const DcbStep step_of[] = { DCB_STEP_LINE, DCB_STEP_CARDS, DCB_STEP_CARDS, DCB_STEP_REFILL };
  static const char *const awaited[] = {
    N_ ("a line must be drawn now"),
    N_ ("cards must be played or passed now"),
    N_ ("the table must be refilled now"),
    N_ ("the game is over"),
  };

  if (position->step != step_of[move->kind])
    return g_strdup (_ (awaited[position->step]));
  if (move->kind == DCB_MOVE_LINE && !dcb_lines_has (&position->legal, move->line))
    return why_not_line (position, move->line);
  if (move->kind == DCB_MOVE_PLAY)
    return why_not_play (position, move);
  if (move->kind == DCB_MOVE_REFILL &&
      !dcb_position_may_hold (position, dcb_position_table_owner (position), move->cards[0]))
    return g_strdup (_ ("the hand has no such card"));
  return NULL;
}

gboolean
dcb_position_check (const DcbPosition *position, const DcbMove *move, GError **error)
{
  g_autofree char *reason = why_not (position, move);
  g_autofree char *cards = NULL;

  if (reason == NULL)
    return TRUE;
  if (move->kind == DCB_MOVE_LINE)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("%s is not allowed: %s"),
                     dcb_grid_line_name (&position->rules->board.grid, move->line).text, reason);
  if (move->kind == DCB_MOVE_PASS)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("a pass is not allowed: %s"), reason);
  cards = dcb_rules_list_play (position->rules, move);
  return dcb_fail (error, DCB_ERROR_ILLEGAL,
                   move->kind == DCB_MOVE_PLAY ? _ ("playing %s is not allowed: %s")
                                               : _ ("refilling with %s is not allowed: %s"),
                   cards, reason);
}
