#include "dcb-study-corrections.h"

#include "dcb-study-private.h"

typedef struct
{
  DcbCorrectionKind kind;
  const DcbNode *node;
  const DcbMove *move;
  const DcbSetup *setup; /* in place of those three */
  char **report;
} Correction;

/* Moves that were taken back are no part of the record, and stay as a variation. */
static DcbCorrected *
correct_as_played (DcbOpenGame *open, const Correction *asked, GError **error)
{
  g_autoptr (DcbGame) record = open->in_play > 0 ? dcb_open_game_copy_as_played (open) : dcb_game_copy (open->game);
  DcbCorrected *corrected;

  record->beside = open->game->beside;
  corrected = asked->setup != NULL
                  ? dcb_game_correct_cards (record, asked->setup, error)
                  : dcb_game_correct (record, asked->kind, dcb_node_seek (record->root, asked->node->number),
                                      asked->move, error);
  if (corrected != NULL)
    *asked->report = dcb_corrected_describe (corrected, record);
  return corrected;
}

static gboolean
correct (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const DcbStudyEdit *edit = data;
  const Correction *asked = edit->data;
  g_autoptr (DcbCorrected) corrected = correct_as_played (open, asked, error);

  if (corrected == NULL)
    return FALSE;
  dcb_open_game_swap (open, corrected->game);
  open->in_play = DCB_AT_THE_END;
  if (asked->setup == NULL)
    dcb_study_place (edit->study, dcb_node_seek (open->game->root, corrected->at), dcb_node_last (open->game->root));
  return TRUE;
}

static gboolean
edit_openly (DcbStudy *self, DcbGameEdit make, gconstpointer data, GError **error)
{
  return dcb_study_hands_are_open (self, error) && dcb_study_edit (self, DCB_STUDY_EDITED, NULL, make, data, error);
}

gboolean
dcb_study_correct (DcbStudy *self, DcbCorrectionKind kind, const DcbNode *node, const DcbMove *move, char **report,
                   GError **error)
{
  while (kind == DCB_REPLACE_MOVE && move->kind == DCB_MOVE_LINE && node->move.kind != DCB_MOVE_LINE)
    node = node->parent;
  return dcb_study_check_puzzle_stays (self, node->number + (kind == DCB_INSERT_MOVE), error) &&
         edit_openly (self, correct, &(Correction){ kind, node, move, .report = report }, error);
}

gboolean
dcb_study_correct_cards (DcbStudy *self, const DcbSetup *setup, char **report, GError **error)
{
  return edit_openly (self, correct, &(Correction){ .setup = setup, .report = report }, error);
}

static gboolean
set_ending (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const DcbStudyEdit *edit = data;
  const DcbEnding *ending = edit->data;
  g_autoptr (DcbGame) ended = dcb_open_game_copy_as_played (open);

  ended->beside = open->game->beside;
  dcb_game_clear_ending (ended);
  if (ending->kind != DCB_ENDING_NONE && !dcb_game_set_ending (ended, *ending, error))
    return FALSE;
  dcb_open_game_swap (open, ended);
  open->in_play = DCB_AT_THE_END;
  dcb_study_place (edit->study, dcb_node_last (open->game->root), dcb_node_last (open->game->root));
  return TRUE;
}

gboolean
dcb_study_set_ending (DcbStudy *self, DcbEnding ending, GError **error)
{
  return edit_openly (self, set_ending, &ending, error);
}
