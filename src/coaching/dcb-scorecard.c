#include "dcb-scorecard.h"

#include "dcb-grades.h"
#include "dcb-open-game-outside.h"
#include "dcb-summary.h"

DcbAnalysisState
dcb_game_analysis_state (const DcbGame *game)
{
  if (game->root->next == NULL)
    return DCB_NOT_FOR_ANALYSIS;
  if (dcb_game_has_secrets (game))
    return DCB_KEPT_SECRET;
  if (!dcb_line_is_analysed (dcb_node_last (game->root)))
    return DCB_NOT_ANALYSED;
  return game->luck.weighed || !dcb_game_has_luck (game) ? DCB_ANALYSED : DCB_LUCK_NOT_WEIGHED;
}

static void
append_lapse (GByteArray *bytes, const DcbNode *node, DcbMark mark, const DcbPosition *before)
{
  const DcbNotes *notes = dcb_node_notes (node);
  const DcbJudgement *judgement = &notes->judgement[DCB_SIGHT_PLAYER];
  DcbLapse lapse;

  memset (&lapse, 0, sizeof lapse);
  lapse.number = node->number;
  lapse.seat = node->seat;
  lapse.mark = mark;
  lapse.kind = dcb_node_error_kind (node, before);
  lapse.has_better = dcb_node_better_move (node) != NULL;
  lapse.fall = (float) (judgement->best.chance - judgement->played.chance);
  lapse.loss = (float) notes->evaluation.loss;
  g_byte_array_append (bytes, (const guint8 *) &lapse, sizeof lapse);
}

static GBytes *
score (const DcbGame *game)
{
  DcbScorecard card = { dcb_game_analysis_state (game), game->made_as != DCB_MADE_AS_GAME };
  GByteArray *bytes = g_byte_array_set_size (g_byte_array_new (), offsetof (DcbScorecard, lapses));
  DcbPosition position;

  if (card.state == DCB_ANALYSED)
    card.luck = game->luck;
  dcb_game_position (game, game->root, &position);
  for (const DcbNode *node = game->root->next; node != NULL && dcb_scorecard_is_analysed (&card); node = node->next)
    {
      DcbMark mark = dcb_node_counted_error (game, node);

      if (mark != DCB_MARK_NONE)
        {
          append_lapse (bytes, node, mark, &position);
          card.n_lapses++;
        }
      dcb_position_apply (&position, &node->move);
    }
  memcpy (bytes->data, &card, offsetof (DcbScorecard, lapses));
  /* The structure may end in padding, beyond where its lapses start. */
  return g_byte_array_free_to_bytes (
      g_byte_array_append (bytes, (const guint8[sizeof (double)]){ 0 }, sizeof (double)));
}

GPtrArray *
dcb_collection_list_scored (GCancellable *cancellable)
{
  return dcb_collection_survey (score, cancellable);
}

const DcbScorecard *
dcb_collected_scorecard (const DcbCollected *entry)
{
  static const DcbScorecard blank;

  return entry->scouted != NULL ? g_bytes_get_data (entry->scouted, NULL) : &blank;
}

int
dcb_scorecard_count (const DcbScorecard *card, guint seats, double *lost)
{
  int count = 0;

  *lost = 0;
  for (const DcbLapse *lapse = card->lapses; lapse < card->lapses + card->n_lapses; lapse++)
    if (seats >> lapse->seat & 1)
      {
        count++;
        *lost += lapse->loss;
      }
  return count;
}
