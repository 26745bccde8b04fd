/* <game>, its players, pool and stock. */
#include "dcb-xml.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-foreign.h"
#include "dcb-game-private.h"
#include "dcb-values.h"

void
dcb_xml_keep_attributes (const DcbXmlReader *reader, DcbField *fields)
{
  for (const char *const *name = reader->frame->element->attributes; *name != NULL; name++)
    dcb_field_set (fields++, dcb_xml_attribute (reader, *name), reader->line);
}

static gboolean
before_moves (DcbXmlReader *reader, GError **error)
{
  return reader->game == NULL ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("<%s> must come before <moves>"), reader->frame->element->name);
}

static gboolean
end_cards (DcbXmlReader *reader, const char *text, GError **error)
{
  DcbPreamble *preamble = &reader->preamble;

  dcb_field_set (&preamble->seats[preamble->n_players - 1][reader->frame->element->kind], text, reader->line);
  return TRUE;
}

static gboolean
start_player (DcbXmlReader *reader, GError **error)
{
  DcbPreamble *preamble = &reader->preamble;

  if (preamble->n_players == DCB_MAX_PLAYERS)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a game has at most %d players"), DCB_MAX_PLAYERS);
  reader->frame->tag = preamble->n_players;
  dcb_xml_keep_attributes (reader, preamble->seats[preamble->n_players++]);
  return before_moves (reader, error);
}

static gboolean
end_stock (DcbXmlReader *reader, const char *text, GError **error)
{
  dcb_field_set (&reader->preamble.stock, text, reader->line);
  return TRUE;
}

/* Release 1.0 kept an element of this name as a stranger's, and its games have no draft. */
static gboolean
has_draft (const DcbXmlReader *reader)
{
  return reader->preamble.variant->settings.dealing == DCB_DEALING_DRAFT;
}

static gboolean
start_pool (DcbXmlReader *reader, GError **error)
{
  dcb_field_set (&reader->preamble.drafter, dcb_xml_attribute (reader, "first"), reader->line);
  return before_moves (reader, error);
}

static gboolean
end_pool (DcbXmlReader *reader, const char *text, GError **error)
{
  dcb_field_set (&reader->preamble.pool, text, reader->line);
  return TRUE;
}

static gboolean
start_game (DcbXmlReader *reader, GError **error)
{
  int made_as;

  for (int detail = 0; detail < DCB_DETAILS; detail++)
    dcb_field_set (&reader->preamble.details[detail], dcb_xml_attribute (reader, dcb_detail_ids[detail]), reader->line);
  dcb_field_set (&reader->preamble.seed, dcb_xml_attribute (reader, "seed"), reader->line);
  reader->in_chapter = reader->book != NULL;
  if (reader->in_chapter && !dcb_xml_start_chapter (reader, error))
    return FALSE;
  made_as = dcb_parse_choice ("made-as", dcb_xml_attribute (reader, "made-as"), dcb_made_as_ids, error);
  reader->preamble.made_as = MAX (made_as, 0);
  return made_as >= 0;
}

/* For a game that has no <moves>. */
static gboolean
make_game (DcbXmlReader *reader, GError **error)
{
  reader->game = dcb_preamble_make_game (&reader->preamble, &reader->line, error);
  return reader->game != NULL;
}

static gboolean
end_game (DcbXmlReader *reader, const char *text, GError **error)
{
  int last_line = reader->line;

  if ((reader->game == NULL && !make_game (reader, error)) || !dcb_xml_read_options (reader, error) ||
      !dcb_xml_read_match (reader, error) || !dcb_xml_read_luck (reader, error))
    return FALSE;
  reader->line = last_line;
  reader->game->made_as = reader->preamble.made_as;
  reader->game->foreign = dcb_foreign_ref (reader->foreign);
  /* Foreign XML may also keep an otherwise empty element in the file, and no element of ours is shorter than this. */
  reader->game->size_bound += reader->copier.copied * (1 + DCB_LINE_WEIGHT / strlen ("<a/>"));
  return (reader->builder != NULL ? dcb_builder_finish (reader->builder, error)
                                  : dcb_game_check_growth (reader->game, 0, error)) &&
         dcb_xml_read_ending (reader, error) && dcb_xml_read_puzzle (reader, error) &&
         (!reader->in_chapter || dcb_xml_end_chapter (reader, error));
}

#define CARDS(name, field)                                                                                             \
  {                                                                                                                    \
    name, .lenient = TRUE, .once = TRUE, .has_text = TRUE, .kind = (field), .end = end_cards                           \
  }

static const DcbXmlElement deal = CARDS ("deal", DCB_FIELD_DEAL);
static const DcbXmlElement reveal = CARDS ("reveal", DCB_FIELD_REVEAL);
static const DcbXmlElement queue = CARDS ("queue", DCB_FIELD_QUEUE);
static const DcbXmlElement *const player_children[] = { &deal, &reveal, &queue, NULL };

/* Its attributes are in the order of DcbSeatField. */
static const DcbXmlElement player = {
  "player", { "name", "computer", "colour" }, .children = player_children, .lenient = TRUE, .start = start_player
};
static const DcbXmlElement stock = { "stock",          .lenient = TRUE,       .once = TRUE,
                                     .has_text = TRUE, .start = before_moves, .end = end_stock };
static const DcbXmlElement pool = { "pool",       { "first" },      .applies = has_draft, .lenient = TRUE,
                                    .once = TRUE, .has_text = TRUE, .start = start_pool,  .end = end_pool };
static const DcbXmlElement *const children[] = {
  &dcb_xml_variant, &player,         &pool,         &stock, &dcb_xml_options, &dcb_xml_match, &dcb_xml_moves,
  &dcb_xml_ending,  &dcb_xml_puzzle, &dcb_xml_luck, NULL
};

const DcbXmlElement dcb_xml_game = { "game",
                                     { "format", "title", "date", "event", "tags", "seed", "made-as" },
                                     .children = children,
                                     .lenient = TRUE,
                                     .start = start_game,
                                     .end = end_game };
