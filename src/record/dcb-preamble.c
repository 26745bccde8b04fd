/* Makes a game from all that a file says before its moves. */
#include "dcb-preamble.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-play-fields.h"
#include "dcb-under-way.h"
#include "dcb-values.h"

void
dcb_field_set (DcbField *field, const char *text, int line)
{
  g_free (field->text);
  *field = (DcbField){ g_strdup (text), line };
}

void
dcb_preamble_init (DcbPreamble *preamble)
{
  *preamble = (DcbPreamble){ .variant = dcb_variant_new (), .variant_line = 1 };
}

static void
clear_fields (DcbField *fields, int count)
{
  for (int i = 0; i < count; i++)
    g_free (fields[i].text);
}

void
dcb_preamble_clear (DcbPreamble *preamble)
{
  dcb_variant_free (preamble->variant);
  clear_fields (preamble->details, DCB_DETAILS);
  g_free (preamble->seed.text);
  g_free (preamble->pool.text);
  g_free (preamble->drafter.text);
  g_free (preamble->stock.text);
  g_free (preamble->opening.text);
  g_free (preamble->first.text);
  clear_fields (preamble->play, DCB_PLAY_FIELDS);
  clear_fields (preamble->options, DCB_OPTION_FIELDS);
  clear_fields (preamble->match, DCB_MATCH_FIELDS);
  clear_fields (preamble->ending, DCB_ENDING_FIELDS);
  clear_fields (preamble->puzzle, DCB_PUZZLE_FIELDS);
  clear_fields (preamble->luck, DCB_LUCK_FIELDS);
  for (int i = 0; i < preamble->n_results; i++)
    clear_fields (preamble->results[i], DCB_RESULT_FIELDS);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    clear_fields (preamble->seats[seat], DCB_SEAT_FIELDS);
}

gboolean
dcb_variant_check_text (const DcbVariant *variant, GError **error)
{
  DCB_FOR_EACH_OWN_CARD (card, variant)
    if (!dcb_text_check (variant->own[card].name, DCB_LIMIT_NAME, error) ||
        !dcb_text_check (variant->own[card].text, DCB_LIMIT_NAME, error))
      return FALSE;
  return dcb_text_check (variant->name, DCB_LIMIT_NAME, error) &&
         dcb_text_check (variant->description, DCB_LIMIT_COMMENT, error);
}

const char *
dcb_field_visit (const DcbField *field, int *line)
{
  if (field->line > 0)
    *line = field->line;
  return field->text;
}

static int
read_cards (const DcbGame *game, const DcbField *field, DcbCard *cards, int room, int *line, GError **error)
{
  return dcb_field_visit (field, line) != NULL ? dcb_parse_cards (game->rules->variant, field->text, cards, room, error)
                                               : 0;
}

static gboolean
read_deal (DcbGame *game, int seat, const DcbField *fields, int *line, GError **error)
{
  const DcbSettings *settings = &game->rules->settings;
  int dealt = dcb_setup_count_dealt (&game->setup, game->rules, seat);
  int count = read_cards (game, &fields[DCB_FIELD_DEAL], game->setup.deal[seat], dealt, line, error);

  if (count != dealt)
    return count >= 0 && dcb_fail (error, DCB_ERROR_INVALID,
                                   ngettext ("player %d must be dealt %d card, not %d",
                                             "player %d must be dealt %d cards, not %d", dealt),
                                   seat + 1, dealt, count);
  if (game->setup.n_pool > 0 && memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, dealt) != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a draft is face up, so none of its cards can be unknown"));
  if (game->setup.n_pool > 0 && dcb_field_visit (&fields[DCB_FIELD_REVEAL], line) != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d has table cards, but the draft is not over"), seat + 1);
  if (fields[DCB_FIELD_REVEAL].text != NULL)
    {
      count = read_cards (game, &fields[DCB_FIELD_REVEAL], game->setup.reveal[seat], settings->table, line, error);
      if (count != settings->table)
        return count >= 0 && dcb_fail (error, DCB_ERROR_INVALID,
                                       ngettext ("player %d must reveal %d card, not %d",
                                                 "player %d must reveal %d cards, not %d", settings->table),
                                       seat + 1, settings->table, count);
      game->setup.picked[seat] = TRUE;
    }
  return TRUE;
}

static gboolean
read_seat (DcbGame *game, int seat, const DcbField *fields, int *line, GError **error)
{
  DcbGamePlayer *player = &game->players[seat];
  int colour = seat + 1;

  if (!dcb_game_set_player (game, seat, dcb_field_visit (&fields[DCB_FIELD_NAME], line),
                            fields[DCB_FIELD_COMPUTER].text, error))
    return FALSE;
  if (dcb_field_visit (&fields[DCB_FIELD_COLOUR], line) != NULL &&
      !dcb_parse_number ("colour", fields[DCB_FIELD_COLOUR].text, 1, DCB_PLAYER_COLOURS, &colour, error))
    return FALSE;
  player->colour = colour - 1;
  player->n_queue = read_cards (game, &fields[DCB_FIELD_QUEUE], player->queue, DCB_MAX_DEAL, line, error);
  if (player->n_queue > DCB_MAX_DEAL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d’s queue is longer than any hand"), seat + 1);
  return player->n_queue >= 0;
}

static gboolean
read_pool (DcbGame *game, const DcbPreamble *preamble, int *line, GError **error)
{
  const DcbSettings *settings = &game->rules->settings;
  DcbSetup *setup = &game->setup;
  int most = game->rules->traits.drafts ? settings->players * settings->deal : 0;
  int count = read_cards (game, &preamble->pool, setup->pool, most, line, error);
  int first = 1;

  if (count <= 0)
    return count == 0;
  if (count > most)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the pool holds more cards (%d) than are drafted (%d)"), count, most);
  if (memchr (setup->pool, DCB_CARD_UNKNOWN, count) != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a draft is face up, so none of its cards can be unknown"));
  if (dcb_field_visit (&preamble->drafter, line) != NULL &&
      !dcb_parse_number ("first", preamble->drafter.text, 1, settings->players, &first, error))
    return FALSE;
  dcb_cards_sort (setup->pool, count);
  setup->n_pool = count;
  setup->first_drafter = first - 1;
  return TRUE;
}

static gboolean
read_start (DcbGame *game, const DcbPreamble *preamble, int *line, GError **error)
{
  const DcbRules *rules = game->rules;
  DcbStart *start = &game->setup.start;

  if (dcb_field_visit (&preamble->opening, line) != NULL &&
      !dcb_parse_start_lines (preamble->opening.text, start, rules, DCB_NOBODY, error))
    return FALSE;
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbField *lines = &preamble->seats[seat][DCB_FIELD_LINES];
      const DcbField *won = &preamble->seats[seat][DCB_FIELD_WON];
      const DcbField *points = &preamble->seats[seat][DCB_FIELD_HEAD_START];

      if ((dcb_field_visit (points, line) != NULL &&
           !dcb_parse_number ("points", points->text, -DCB_MAX_HEAD_START, DCB_MAX_HEAD_START, &start->head_start[seat],
                              error)) ||
          (dcb_field_visit (lines, line) != NULL && !dcb_parse_start_lines (lines->text, start, rules, seat, error)) ||
          (dcb_field_visit (won, line) != NULL && !dcb_parse_start_boxes (won->text, start, rules, seat, error)))
        return FALSE;
    }
  return dcb_start_check (start, rules, error);
}

static gboolean
read_setup (DcbGame *game, const DcbPreamble *preamble, int *line, GError **error)
{
  int players = game->rules->settings.players;
  int seat, first = 1;

  if (preamble->n_players != players)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the variant is for %d players, but the game lists %d"), players,
                     preamble->n_players);
  if (dcb_field_visit (&preamble->first, line) != NULL &&
      !dcb_parse_number ("first", preamble->first.text, 1, players, &first, error))
    return FALSE;
  game->setup.first = first - 1;
  if (!read_pool (game, preamble, line, error))
    return FALSE;
  for (seat = 0; seat < players; seat++)
    if (!read_seat (game, seat, preamble->seats[seat], line, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_deals (DcbGame *game, const DcbPreamble *preamble, int *line, GError **error)
{
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      dcb_field_visit (&preamble->seats[seat][DCB_FIELD_NAME], line);
      if (!read_deal (game, seat, preamble->seats[seat], line, error))
        return FALSE;
    }
  game->setup.n_stock = read_cards (game, &preamble->stock, game->setup.stock, DCB_MAX_DECK, line, error);
  return game->setup.n_stock >= 0;
}

static gboolean
check_cards (const DcbGame *game, const DcbPreamble *preamble, int *line, GError **error)
{
  int seat;

  if (dcb_setup_check (&game->setup, game->rules, &seat, error) &&
      (!dcb_start_has_spent (&game->setup.start) || dcb_setup_check_spent (&game->setup, game->rules, &seat, error)))
    return TRUE;
  if (seat >= 0)
    {
      dcb_field_visit (&preamble->seats[seat][DCB_FIELD_DEAL], line);
      dcb_field_visit (&preamble->seats[seat][DCB_FIELD_TABLE], line);
    }
  else
    {
      dcb_field_visit (preamble->stock.text != NULL ? &preamble->stock : &preamble->pool, line);
      dcb_field_visit (&preamble->play[DCB_FIELD_DISCARDS], line);
    }
  return FALSE;
}

gboolean
dcb_preamble_finish_game (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error)
{
  int place = *line;

  if (!(dcb_preamble_lays_cards (preamble) ? dcb_preamble_lay_cards (preamble, game, line, error)
                                           : read_deals (game, preamble, line, error)) ||
      !dcb_preamble_read_play (preamble, game, line, error))
    return FALSE;
  if (preamble->unchecked)
    return TRUE;
  if (!check_cards (game, preamble, line, error))
    return FALSE;
  for (int field = 0; field < DCB_FIELD_DISCARDS; field++)
    dcb_field_visit (&preamble->play[field], line);
  if (!dcb_setup_check_turn (&game->setup, game->rules, error))
    return FALSE;
  *line = place;
  return TRUE;
}

DcbGame *
dcb_preamble_begin_game (const DcbPreamble *preamble, int *line, GError **error)
{
  g_autoptr (DcbRules) rules =
      dcb_variant_check_text (preamble->variant, error) ? dcb_rules_new (preamble->variant, error) : NULL;
  g_autoptr (DcbGame) game = NULL;
  int place = *line;

  if (rules == NULL)
    {
      *line = preamble->variant_line;
      return NULL;
    }
  game = dcb_game_new_undealt (rules);
  if (!read_setup (game, preamble, line, error) || !read_start (game, preamble, line, error))
    return NULL;
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (!dcb_game_set_detail (game, detail, dcb_field_visit (&preamble->details[detail], line), error))
      return NULL;
  game->has_seed = dcb_field_visit (&preamble->seed, line) != NULL;
  if (game->has_seed && !dcb_parse_seed (preamble->seed.text, &game->seed, error))
    return NULL;
  *line = place;
  return g_steal_pointer (&game);
}

DcbGame *
dcb_preamble_make_game (const DcbPreamble *preamble, int *line, GError **error)
{
  g_autoptr (DcbGame) game = dcb_preamble_begin_game (preamble, line, error);

  return game != NULL && dcb_preamble_finish_game (preamble, game, line, error) ? g_steal_pointer (&game) : NULL;
}

gboolean
dcb_game_check_ready (const DcbGame *game, GError **error)
{
  return !dcb_game_is_picking (game) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("the game has moves, but player %d has revealed no table cards"),
                   dcb_setup_next_picker (&game->setup, game->rules) + 1);
}
