/* Puts refusals and verdicts into a player's words. */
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

static char *
name_copies (const DcbRules *rules, DcbCard card, int copies)
{
  const char *name = dcb_variant_card_name (rules->variant, card);

  if (card == DCB_CARD_FORCE && copies == 2)
    return g_strdup (_ ("Double Force"));
  return copies > 1 ? g_strdup_printf ("%s ×%d", name, copies) : g_strdup (name);
}

char *
dcb_rules_list_play (const DcbRules *rules, const DcbMove *play)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int copies[DCB_CARD_UNKNOWN + 1] = { [DCB_CARD_FORCE] = play->backed };

  for (int i = 0; i < play->n_cards; i++)
    copies[play->cards[i]]++;
  for (int i = 0; i < play->n_cards + play->backed; i++)
    {
      DcbCard card = i < play->n_cards ? play->cards[i] : DCB_CARD_FORCE;

      if (copies[card] > 0)
        g_ptr_array_add (names, name_copies (rules, card, copies[card]));
      copies[card] = 0;
    }
  return dcb_list_words ((const char *const *) names->pdata, (int) names->len);
}

static char *
explain_void (const DcbPosition *position, const DcbMove *play, DcbVerdict verdict)
{
  gboolean offers = position->rules->settings.surrender == DCB_SURRENDER_OFFER_OR_COMPLETE;
  DcbLines claims, limited;

  if (verdict == DCB_VERDICT_LONE_FORCE)
    return g_strdup (_ ("No effect: a Force needs another card beside it."));
  dcb_position_claims (position, &claims, position->rules->words);
  if (verdict == DCB_VERDICT_UNBACKED && offers && dcb_lines_any (&claims, position->rules->words))
    return g_strdup (_ ("No effect without a Force, since a box is open."));
  if (verdict == DCB_VERDICT_UNBACKED)
    return g_strdup (offers ? _ ("No effect without a Force, since every line left would give a box away.")
                            : _ ("No effect without a Force, since every line left would complete a box."));
  dcb_position_limited (position, play, dcb_rules_next_seat (position->rules, position->turn), &limited,
                        position->rules->words);
  if (!dcb_lines_any (&limited, position->rules->words))
    return g_strdup (
        ngettext ("No effect: no line fits this card.", "No effect: no line fits all of these cards.", play->n_cards));
  return g_strdup (offers ? _ ("No effect: Force demands a line that gives a box away, and there is none.")
                          : _ ("No effect: Force demands a line that completes a box, and there is none."));
}

static char *
explain_lines (const DcbPosition *position, const DcbLines *left, const char *target)
{
  const DcbRules *rules = position->rules;
  DcbLines claims, offers;
  int count = dcb_lines_count (left, rules->words);

  dcb_position_claims (position, &claims, rules->words);
  dcb_board_lines_beside (&rules->board, &position->drawn, 2, &offers, rules->words);
  if (dcb_lines_within (left, &claims, rules->words))
    return g_strdup_printf (rules->settings.surrender == DCB_SURRENDER_FORFEIT
                                ? ngettext ("%s is left %d line, which forfeits a box.",
                                            "%s is left %d lines, and each forfeits a box.", count)
                                : ngettext ("%s is left %d line, which completes a box.",
                                            "%s is left %d lines, and each completes a box.", count),
                            target, count);
  if (dcb_lines_any (&claims, rules->words) && !dcb_lines_meet (left, &claims, rules->words))
    return g_strdup_printf (ngettext ("%s is left %d line, and cannot reach an open box.",
                                      "%s is left %d lines, and cannot reach an open box.", count),
                            target, count);
  if (dcb_lines_any (&claims, rules->words))
    return g_strdup_printf (_ ("%s can still take an open box."), target);
  if (dcb_lines_within (left, &offers, rules->words))
    return g_strdup_printf (ngettext ("%s is left %d line, which gives a box away.",
                                      "%s is left %d lines, and each gives a box away.", count),
                            target, count);
  return g_strdup_printf (ngettext ("%s is left %d line.", "%s is left %d lines.", count), target, count);
}

/* The sentences on what the effects of a set that stands would do. */
static void
explain_effects (GPtrArray *sentences, const DcbPosition *position, const DcbMove *play, const char *target)
{
  DcbPlayEffects effects = dcb_play_effects (position->rules, play);
  int cap = dcb_least_cap (effects.cap, position->rules->settings.turn_cap);

  if (effects.cap > 0)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (ngettext ("%s’s turn ends at %d box.", "%s’s turn ends at %d boxes.", cap), target, cap));
  if (effects.owes_line)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("%s owes a second line."), target));
  if (effects.shields)
    g_ptr_array_add (sentences, g_strdup (_ ("The shield holds until its player’s next turn.")));
}

char *
dcb_position_explain_play (const DcbPosition *position, const DcbMove *play, const char *target)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  DcbLines left;
  DcbVerdict verdict = dcb_position_judge (position, play, &left);

  if (verdict == DCB_VERDICT_SHIELDED)
    return g_strdup_printf (_ ("No effect: %s is shielded."), target);
  if (verdict != DCB_VERDICT_STANDS)
    return explain_void (position, play, verdict);
  if (dcb_play_restricts (position->rules, play))
    g_ptr_array_add (sentences, explain_lines (position, &left, target));
  explain_effects (sentences, position, play, target);
  g_ptr_array_add (sentences, NULL);
  return g_strjoinv (" ", (char **) sentences->pdata);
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
      char *reason = dcb_position_explain_bar (position, play->cards[i], line);

      if (reason != NULL)
        return reason;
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
