#include "dcb-play-fields.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-under-way.h"
#include "dcb-values.h"

const char *const dcb_text_play_keys[DCB_PLAY_FIELDS] = { "First-round", "Started-by",  "Turn-boxes",
                                                          "Turn-cards",  "Turn-backed", "Second-line",
                                                          "Last-line",   "Shielded",    "Discards" };

static const char *const round_ids[] = { "open", "over", NULL };
static const char *const answer_ids[] = { "no", "yes", NULL };

static char *
list_cards (const DcbGame *game, const DcbCard *cards, int count)
{
  GString *text = g_string_new (NULL);

  dcb_append_cards (text, game->rules->variant, cards, count);
  return g_string_free (text, count == 0);
}

static char *
list_discards (const DcbGame *game)
{
  DcbCard cards[DCB_MAX_DECK];
  int count = 0;

  for (int card = 0; card < game->rules->n_kinds; card++)
    for (int copy = 0; copy < game->setup.start.spent.discards[card] && count < DCB_MAX_DECK; copy++)
      cards[count++] = card;
  return list_cards (game, cards, count);
}

/* As one word, which no mail program wraps. */
static char *
list_seats (guint seats)
{
  GString *text = g_string_new (NULL);

  dcb_append_seats (text, seats);
  g_strdelimit (text->str, " ", ',');
  return g_string_free (text, seats == 0);
}

static char *
count_text (int count)
{
  return count > 0 ? g_strdup_printf ("%d", count) : NULL;
}

char *
dcb_play_field_text (const DcbGame *game, DcbPlayField field)
{
  const DcbSetup *setup = &game->setup;
  const DcbStartTurn *turn = &setup->start.turn;
  int starter = dcb_setup_starter (setup, game->rules);

  switch (field)
    {
    case DCB_FIELD_FIRST_ROUND:
      return g_strdup (dcb_setup_first_round_is_over (setup, game->rules) ? round_ids[TRUE] : NULL);
    case DCB_FIELD_STARTED_BY:
      return count_text (starter != setup->first ? starter + 1 : 0);
    case DCB_FIELD_TURN_BOXES:
      return count_text (turn->claimed);
    case DCB_FIELD_AGAINST:
      return list_cards (game, turn->played, turn->n_played);
    case DCB_FIELD_BACKED:
      return g_strdup (turn->backed ? answer_ids[TRUE] : NULL);
    case DCB_FIELD_SECOND_LINE:
      return g_strdup (turn->second_line ? answer_ids[TRUE] : NULL);
    case DCB_FIELD_LAST_LINE:
      return turn->has_last_line ? g_strdup (dcb_grid_line_name (&game->rules->board.grid, turn->last_line).text)
                                 : NULL;
    case DCB_FIELD_SHIELDED:
      return list_seats (turn->shielded);
    default:
      return list_discards (game);
    }
}

char *
dcb_seat_field_text (const DcbGame *game, int seat, DcbSeatField field)
{
  const DcbSetup *setup = &game->setup;
  int n_table = dcb_setup_count_table (setup, game->rules, seat);
  DcbCard hand[DCB_MAX_DEAL];

  if (!dcb_start_has_spent (&setup->start))
    return NULL;
  if (field == DCB_FIELD_SPENT)
    return count_text (setup->start.spent.forces[seat]);
  if (field == DCB_FIELD_HAND)
    return list_cards (game, hand, dcb_setup_list_hand (setup, game->rules, seat, hand));
  /* An empty table is written too, since it may be all that says that the cards have run out. */
  return n_table > 0 ? list_cards (game, setup->reveal[seat], n_table) : g_strdup ("");
}

gboolean
dcb_preamble_lays_cards (const DcbPreamble *preamble)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (preamble->seats[seat][DCB_FIELD_TABLE].text != NULL || preamble->seats[seat][DCB_FIELD_HAND].text != NULL)
      return TRUE;
  return FALSE;
}

/* Returns how many; -1 on error. `what` is the field's name in XML. */
static int
read_pile (const DcbGame *game, const DcbField *field, const char *what, DcbCard *cards, int room, int *line,
           GError **error)
{
  const char *text = dcb_field_visit (field, line);
  int count = text != NULL ? dcb_parse_cards (game->rules->variant, text, cards, room, error) : 0;

  if (count <= room)
    return count;
  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” lists more cards (%d) than these rules allow there (%d)"), what, count,
            room);
  return -1;
}

static int
read_face_up (const DcbGame *game, const DcbField *field, const char *what, DcbCard *cards, int room, int *line,
              GError **error)
{
  int count = read_pile (game, field, what, cards, room, line, error);

  if (count <= 0 || memchr (cards, DCB_CARD_UNKNOWN, count) == NULL)
    return count;
  dcb_fail (error, DCB_ERROR_INVALID, _ ("the cards of “%s” are face up, so none can be unknown"), what);
  return -1;
}

static gboolean
lay_seat (DcbGame *game, int seat, const DcbField *fields, int *line, GError **error)
{
  const DcbSettings *settings = &game->rules->settings;
  DcbCard table[DCB_MAX_TABLE], hand[DCB_MAX_DEAL];
  int n_table, n_hand;

  if (fields[DCB_FIELD_DEAL].text != NULL || fields[DCB_FIELD_REVEAL].text != NULL)
    {
      dcb_field_visit (&fields[fields[DCB_FIELD_DEAL].text != NULL ? DCB_FIELD_DEAL : DCB_FIELD_REVEAL], line);
      return dcb_fail (error, DCB_ERROR_INVALID,
                       _ ("the position gives the tables and hands, so player %d cannot have a deal as well"),
                       seat + 1);
    }
  n_table = read_face_up (game, &fields[DCB_FIELD_TABLE], "table", table, settings->table, line, error);
  if (n_table < 0)
    return FALSE;
  n_hand = read_pile (game, &fields[DCB_FIELD_HAND], "hand", hand, settings->deal - settings->table, line, error);
  if (n_hand >= 0)
    dcb_setup_lay_cards (&game->setup, game->rules, seat, table, n_table, hand, n_hand);
  return n_hand >= 0;
}

gboolean
dcb_preamble_lay_cards (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error)
{
  DcbCard stock[DCB_MAX_DECK];
  int count;

  if (game->setup.n_pool > 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d has table cards, but the draft is not over"), 1);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (!lay_seat (game, seat, preamble->seats[seat], line, error))
      return FALSE;
  count = read_pile (game, &preamble->stock, "stock", stock, dcb_setup_count_stock (&game->setup, game->rules), line,
                     error);
  if (count >= 0)
    dcb_setup_lay_stock (&game->setup, game->rules, stock, count);
  return count >= 0;
}

/* These two leave the value alone when the field is left out. */
static gboolean
read_number (const DcbField *field, const char *key, int least, int most, int *value, int *line, GError **error)
{
  return dcb_field_visit (field, line) == NULL || dcb_parse_number (key, field->text, least, most, value, error);
}

static gboolean
read_switch (const DcbField *field, const char *key, const char *const *ids, gboolean *value, int *line, GError **error)
{
  if (dcb_field_visit (field, line) != NULL)
    *value = dcb_parse_choice (key, field->text, ids, error);
  return *value >= 0;
}

static gboolean
read_spent (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error)
{
  DcbStartSpent *spent = &game->setup.start.spent;
  DcbCard cards[DCB_MAX_DECK];
  int count = read_face_up (game, &preamble->play[DCB_FIELD_DISCARDS], "discards", cards, DCB_MAX_DECK, line, error);

  /* More copies than any deck has are refused later, and must not wrap round. */
  for (int i = 0; i < count; i++)
    spent->discards[cards[i]] = MIN (spent->discards[cards[i]] + 1, G_MAXUINT8);
  for (int seat = 0; count >= 0 && seat < game->rules->settings.players; seat++)
    {
      int forces = 0;

      if (!read_number (&preamble->seats[seat][DCB_FIELD_SPENT], "forces-spent", 0, DCB_MAX_COPIES, &forces, line,
                        error))
        return FALSE;
      spent->forces[seat] = forces;
    }
  return count >= 0;
}

static gboolean
read_turn (const DcbField *fields, DcbGame *game, int *line, GError **error)
{
  const DcbRules *rules = game->rules;
  DcbStartTurn *turn = &game->setup.start.turn;

  turn->n_played = read_face_up (game, &fields[DCB_FIELD_AGAINST], "against", turn->played, DCB_MAX_TABLE, line, error);
  if (turn->n_played < 0)
    return FALSE;
  turn->has_last_line = dcb_field_visit (&fields[DCB_FIELD_LAST_LINE], line) != NULL;
  if (turn->has_last_line)
    turn->last_line = dcb_grid_parse_line (&rules->board.grid, fields[DCB_FIELD_LAST_LINE].text, error);
  return turn->last_line != DCB_NO_LINE &&
         read_number (&fields[DCB_FIELD_TURN_BOXES], "boxes", 0, rules->n_boxes, &turn->claimed, line, error) &&
         read_switch (&fields[DCB_FIELD_BACKED], "backed", answer_ids, &turn->backed, line, error) &&
         read_switch (&fields[DCB_FIELD_SECOND_LINE], "second-line", answer_ids, &turn->second_line, line, error) &&
         dcb_parse_seats ("shielded", dcb_field_visit (&fields[DCB_FIELD_SHIELDED], line), rules, &turn->shielded,
                          error);
}

gboolean
dcb_preamble_read_play (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error)
{
  const DcbField *fields = preamble->play;
  int starter = game->setup.first + 1;
  gboolean over = FALSE;

  if (!read_switch (&fields[DCB_FIELD_FIRST_ROUND], "first-round", round_ids, &over, line, error) ||
      !read_number (&fields[DCB_FIELD_STARTED_BY], "started-by", 1, game->rules->settings.players, &starter, line,
                    error))
    return FALSE;
  dcb_setup_set_round (&game->setup, game->rules, game->setup.first, starter - 1, over);
  return read_spent (preamble, game, line, error) && read_turn (fields, game, line, error);
}
