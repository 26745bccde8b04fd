/* All that a file says besides its moves, held as text with its place until the variant is known. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  char *text; /* NULL when the file leaves it out */
  int line;
} DcbField;

typedef enum
{
  DCB_FIELD_NAME,
  DCB_FIELD_COMPUTER,
  DCB_FIELD_COLOUR,
  DCB_FIELD_DEAL,
  DCB_FIELD_REVEAL,
  DCB_FIELD_QUEUE,
  DCB_FIELD_LINES, /* these three, and the opening, are a move list's: XML has its position among the moves */
  DCB_FIELD_WON,
  DCB_FIELD_HEAD_START,
  DCB_FIELD_TABLE, /* these three are the cards as they are now, in place of a deal */
  DCB_FIELD_HAND,
  DCB_FIELD_SPENT,
  DCB_SEAT_FIELDS
} DcbSeatField;

/* How far play has come in the starting position. */
typedef enum
{
  DCB_FIELD_FIRST_ROUND,
  DCB_FIELD_STARTED_BY,
  DCB_FIELD_TURN_BOXES,
  DCB_FIELD_AGAINST,
  DCB_FIELD_BACKED,
  DCB_FIELD_SECOND_LINE,
  DCB_FIELD_LAST_LINE,
  DCB_FIELD_SHIELDED,
  DCB_FIELD_DISCARDS,
  DCB_PLAY_FIELDS
} DcbPlayField;

typedef enum
{
  DCB_FIELD_PREVIEW,
  DCB_FIELD_CHOOSERS,
  DCB_FIELD_TIMES,
  DCB_FIELD_MINUTES,
  DCB_FIELD_INCREMENT,
  DCB_FIELD_TIME_LOSES,
  DCB_FIELD_FORCES,
  DCB_FIELD_WARNED,
  DCB_FIELD_COACHED,
  DCB_FIELD_STARTER,
  DCB_OPTION_FIELDS
} DcbOptionField;

typedef enum
{
  DCB_FIELD_MATCH_KIND,
  DCB_FIELD_MATCH_LENGTH,
  DCB_MATCH_FIELDS
} DcbMatchField;

typedef enum
{
  DCB_FIELD_WINNERS,
  DCB_FIELD_POINTS,
  DCB_RESULT_FIELDS
} DcbResultField;

typedef enum
{
  DCB_FIELD_ENDING_KIND,
  DCB_FIELD_ENDING_SEAT,
  DCB_FIELD_ENDING_AFTER,
  DCB_ENDING_FIELDS
} DcbEndingField;

typedef enum
{
  DCB_FIELD_PUZZLE_AFTER,
  DCB_FIELD_PUZZLE_CHECK,
  DCB_FIELD_PUZZLE_TURNS,
  DCB_PUZZLE_FIELDS
} DcbPuzzleField;

typedef enum
{
  DCB_FIELD_LUCK_POINTS,
  DCB_FIELD_LUCK_ERROR,
  DCB_LUCK_FIELDS
} DcbLuckField;

typedef struct
{
  DcbVariant *variant;
  int variant_line;
  gboolean unchecked; /* its cards and turn need not be possible */
  DcbField details[DCB_DETAILS];
  DcbField seed, pool, drafter, stock, opening, first;
  DcbField play[DCB_PLAY_FIELDS];
  DcbField options[DCB_OPTION_FIELDS];
  DcbField match[DCB_MATCH_FIELDS];
  int n_results;
  DcbField results[DCB_MAX_MATCH_GAMES][DCB_RESULT_FIELDS];
  DcbField ending[DCB_ENDING_FIELDS];
  DcbField puzzle[DCB_PUZZLE_FIELDS];
  DcbMadeAs made_as;
  DcbField luck[DCB_LUCK_FIELDS];
  int n_players;
  DcbField seats[DCB_MAX_PLAYERS][DCB_SEAT_FIELDS];
} DcbPreamble;

/* A NULL text leaves the field empty, but notes the place. */
void dcb_field_set (DcbField *field, const char *text, int line);

/* The field's text; any error from here on is blamed on its line. */
const char *dcb_field_visit (const DcbField *field, int *line);

/* Starts with the standard variant. */
void dcb_preamble_init (DcbPreamble *preamble);
void dcb_preamble_clear (DcbPreamble *preamble);

/* A game with no moves. `line` comes in as the reader's place, and on error goes out as the fault's. */
DcbGame *dcb_preamble_make_game (const DcbPreamble *preamble, int *line, GError **error);

/* The same in two steps, for XML, whose position comes later and may hold the cards. */
DcbGame *dcb_preamble_begin_game (const DcbPreamble *preamble, int *line, GError **error);
gboolean dcb_preamble_finish_game (const DcbPreamble *preamble, DcbGame *game, int *line, GError **error);

/* Whether moves and notes may follow: everyone has picked. */
gboolean dcb_game_check_ready (const DcbGame *game, GError **error);

/* The limits on its names and description. */
gboolean dcb_variant_check_text (const DcbVariant *variant, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbPreamble, dcb_preamble_clear)
