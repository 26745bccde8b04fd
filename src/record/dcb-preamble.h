/* All that a file says before its moves, held as text with its place until the variant is known. */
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
  DCB_SEAT_FIELDS
} DcbSeatField;

typedef enum
{
  DCB_FIELD_PREVIEW,
  DCB_FIELD_CHOOSERS,
  DCB_FIELD_TIMES,
  DCB_OPTION_FIELDS
} DcbOptionField;

typedef struct
{
  DcbVariant *variant;
  int variant_line;
  DcbField details[DCB_DETAILS];
  DcbField seed, stock, first;
  DcbField options[DCB_OPTION_FIELDS];
  int n_players;
  DcbField seats[DCB_MAX_PLAYERS][DCB_SEAT_FIELDS];
} DcbPreamble;

/* A NULL text leaves the field empty, but notes the place. */
void dcb_field_set (DcbField *field, const char *text, int line);

/* Starts with the standard variant. */
void dcb_preamble_init (DcbPreamble *preamble);
void dcb_preamble_clear (DcbPreamble *preamble);

/* A game with no moves. `line` comes in as the reader's place, and on error goes out as the fault's. */
DcbGame *dcb_preamble_make_game (const DcbPreamble *preamble, gboolean has_moves, int *line, GError **error);

/* The limits on its names and description. */
gboolean dcb_variant_check_text (const DcbVariant *variant, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbPreamble, dcb_preamble_clear)
