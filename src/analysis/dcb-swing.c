#include "dcb-swing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-grades.h"
#include "dcb-guess.h"
#include "dcb-purpose.h"
#include "dcb-tells.h"

#define MARGIN_WEIGHT 0.01 /* of the whole board, which only breaks ties */
#define TELLING_DOUBT 0.25

static const DcbEvaluation *
evaluation_of (const DcbNode *node)
{
  return &dcb_node_notes (node)->evaluation;
}

static double
swing_at (const DcbGame *game, const DcbNode *node)
{
  const DcbEvaluation *before = evaluation_of (node->parent), *after = evaluation_of (node);

  if (!before->has_chance || !after->has_chance)
    return 0;
  return fabs (after->chance - before->chance) +
         MARGIN_WEIGHT * fabs (after->value - before->value) / MAX (game->rules->stake, 1);
}

DcbNode *
dcb_swing_find (const DcbGame *game, const DcbNode *through)
{
  DcbNode *largest = NULL;

  for (DcbNode *node = dcb_node_last (through); node->parent != NULL; node = node->parent)
    if (swing_at (game, node) > 0 && (largest == NULL || swing_at (game, node) >= swing_at (game, largest)))
      largest = node;
  return largest;
}

static gboolean
tells_of_forces (const DcbPosition *known, const DcbMove *move)
{
  DcbTells tells = { 0 };

  dcb_tells_note (&tells, known, move);
  for (int forces = 0; forces < DCB_TELL_COUNTS; forces++)
    if (tells.doubt[known->turn][forces] >= TELLING_DOUBT)
      return TRUE;
  return FALSE;
}

static char *
describe_pass (const DcbPosition *known)
{
  DcbMove pass = dcb_move_pass ();
  DcbPlayFacts facts;

  dcb_play_facts_init (&facts, known, &pass);
  if (facts.haul == 0 || known->unseen[DCB_CARD_FORCE] == 0 || known->seats[known->turn].n_hand == 0)
    return tells_of_forces (known, &pass)
               ? g_strdup (_ ("No cards are played, which tells the public something of the hand."))
               : NULL;
  return g_strdup_printf (ngettext ("The public had to reckon with a Force from the hand. None comes, and the next "
                                    "player can take %d box.",
                                    "The public had to reckon with a Force from the hand. None comes, and the next "
                                    "player can take %d boxes.",
                                    facts.haul),
                          facts.haul);
}

static char *
describe_news (const DcbPosition *known, const DcbMove *move)
{
  if (move->kind == DCB_MOVE_PASS)
    return describe_pass (known);
  if (move->kind == DCB_MOVE_REFILL)
    return g_strdup_printf (_ ("The public could not know that %s would come up from the hand."),
                            dcb_variant_card_name (known->rules->variant, move->cards[0]));
  return move->backed ? g_strdup (_ ("The public could not know that there was a Force in the hand.")) : NULL;
}

static const char *
title (void)
{
  return _ ("The largest swing of the game.");
}

static gboolean
has_title (const DcbNode *node)
{
  const char *comment = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];

  return comment != NULL && g_str_has_prefix (comment, title ());
}

static gboolean
is_marked (const DcbGame *game, const DcbNode *node)
{
  return dcb_node_verdict (game, node) != DCB_MARK_NONE || dcb_node_error (game, node) != DCB_MARK_NONE;
}

/* A small swing is as likely to be the noise of the estimates as any news. */
static char *
describe_swing (const DcbGame *game, const DcbNode *node)
{
  const DcbEvaluation *before = evaluation_of (node->parent), *after = evaluation_of (node);
  GString *text = g_string_new (title ());
  DcbPosition position;
  DcbView view;

  dcb_game_position (game, node->parent, &position);
  dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
  if (dcb_node_error (game, node) == DCB_MARK_NONE && dcb_position_hides_cards (&view.known) &&
      swing_at (game, node) >= DCB_DUBIOUS_FALL)
    dcb_add_sentence (text, describe_news (&view.known, &node->move));
  if (!is_marked (game, node) && text->len == strlen (title ()))
    dcb_add_sentence (text,
                      g_strdup (before->certainty == DCB_ESTIMATED && after->certainty != DCB_ESTIMATED
                                    ? _ ("The result is proved from here on, where the figures before were estimates.")
                                    : _ ("No error was found: the estimate changes as the game takes shape.")));
  if (!is_marked (game, node) && node->move.kind != DCB_MOVE_PASS)
    dcb_add_sentence (text, dcb_describe_purpose (&view.known, &node->move, NULL));
  dcb_add_sentence (text, g_strdup (dcb_node_notes (node)->comment[DCB_BY_COMPUTER]));
  return g_string_free (text, FALSE);
}

/* NULL for a move that has a sentence only for its swing. */
static char *
without_title (const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);

  if (!is_marked (game, node) && !dcb_judgement_has_better (&notes->judgement[DCB_SIGHT_OPEN]))
    return NULL;
  return g_strchug (g_strdup (notes->comment[DCB_BY_COMPUTER] + strlen (title ())));
}

gboolean
dcb_swing_explain (DcbGame *game, GError **error)
{
  const DcbNode *largest = dcb_swing_find (game, game->root);

  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    if (!evaluation_of (node->parent)->has_chance || !evaluation_of (node)->has_chance)
      return TRUE;
  for (DcbNode *node = game->root->next; node != NULL; node = node->next)
    if (has_title (node) != (node == largest) && !(dcb_node_notes (node)->rejected & DCB_REMARK_SENTENCE))
      {
        g_autofree char *comment = node == largest ? describe_swing (game, node) : without_title (game, node);

        if (!dcb_game_set_comment (game, node, DCB_BY_COMPUTER, comment, error))
          return FALSE;
      }
  return TRUE;
}
