/* What a row of My Games shows. It is built by hand and sparingly, since a list makes dozens at a time. */
#pragma once

#include "dcb-game-search.h"
#include "dcb-picture.h"

typedef struct
{
  GtkWidget *box, *picture, *warning, *bin;
  GtkInscription *title, *facts;
  GtkInscription *finds; /* its tags, and where the search matched; made when it is first needed, like the next */
  GtkCheckButton *check;
} DcbGameRow;

typedef enum
{
  DCB_ROW_PLAIN,
  DCB_ROW_UNSELECTED,
  DCB_ROW_SELECTED
} DcbGameRowState;

void dcb_game_row_init (DcbGameRow *row);

/* The slot is the list's own widget round the row. */
void dcb_game_row_fill (DcbGameRow *row, GtkWidget *slot, const DcbCollected *entry, const DcbGameSearch *search,
                        DcbGameRowState state);
