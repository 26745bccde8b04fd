#include "dcb-correct.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-foreign.h"
#include "dcb-game-private.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"

typedef struct
{
  DcbCorrected *result;
  DcbLine new_line, old_line; /* of the correction itself, or DCB_NO_LINE */
  int unchanged;              /* the alternatives to moves up to this one stay where they are */
  const DcbSetup *was;        /* with other cards: the setup that the record had. No move is then added or skipped. */
} Carrier;

/* A line of the new game that is being made from one of the old. */
typedef struct
{
  DcbNode *last;
  DcbPosition position;
  gboolean is_main;
} Line;

static void
append (const Carrier *carrier, Line *line, const DcbMove *move)
{
  DcbNode *node = dcb_game_new_node (carrier->result->game, line->last, move, dcb_position_chooser (&line->position));
  DcbNode **place = &line->last->next;

  while (*place != NULL)
    place = &(*place)->sibling;
  line->last = *place = node;
  dcb_position_apply (&line->position, move);
}

static gboolean
has_own_notes (const DcbNode *node)
{
  DcbNotes notes = dcb_notes_by_person (dcb_node_notes (node));

  return !dcb_notes_are_empty (&notes) || node->foreign != NULL;
}

static gboolean
is_a_persons (const DcbNode *variation)
{
  for (const DcbNode *node = variation; node != NULL; node = dcb_node_walk (node, variation))
    if ((node == variation && node->author == DCB_BY_PERSON) || has_own_notes (node) ||
        (node != variation && node != node->parent->next))
      return TRUE;
  return FALSE;
}

static void
carry_notes (const Carrier *carrier, const DcbNode *from, DcbNode *to)
{
  const DcbNotes *all = dcb_node_notes (from);
  DcbNotes notes = dcb_notes_by_person (all);

  carrier->result->lost_analysis |= all->evaluation.certainty != DCB_UNEVALUATED;
  notes.rejected = all->rejected;
  dcb_notes_free (to->notes);
  to->notes = dcb_notes_copy (&notes);
  dcb_foreign_unref (to->foreign);
  to->foreign = dcb_foreign_ref (from->foreign);
  carrier->result->game->size_bound += dcb_notes_weight (&notes);
}

/* The two variations need not start with the same move. */
static void
carry_secrecy (const DcbNode *from, DcbNode *to)
{
  DcbNotes notes = *dcb_node_notes (to);
  DcbNotes *old = to->notes;

  notes.secret |= dcb_node_notes (from)->secret & DCB_SECRET_VARIATION;
  to->notes = dcb_notes_copy (&notes);
  to->author = from->author;
  dcb_notes_free (old);
}

/* A move that only went with another, which has gone or changed. */
static gboolean
is_left_over (const DcbPosition *position, const DcbMove *move)
{
  return (move->kind == DCB_MOVE_PASS && position->step != DCB_STEP_CARDS) ||
         (move->kind == DCB_MOVE_REFILL && position->step != DCB_STEP_REFILL);
}

/* How many of the moves from that node on are legal, with passes as needed. */
static int
count_fitting (DcbPosition position, const DcbNode *node)
{
  DcbMove pass = dcb_move_pass ();
  int count = 0;

  for (; node != NULL; node = node->next, count++)
    {
      if (position.step == DCB_STEP_CARDS && node->move.kind == DCB_MOVE_LINE)
        dcb_position_apply (&position, &pass);
      if (is_left_over (&position, &node->move))
        continue;
      if (!dcb_position_check (&position, &node->move, NULL))
        break;
      dcb_position_apply (&position, &node->move);
    }
  return count;
}

/* The card with which most of the rest fits. */
static DcbMove
guess_refill (const DcbPosition *position, const DcbNode *rest)
{
  DcbMove refills[DCB_MAX_CARD_MOVES];
  int count = dcb_position_list_moves (position, refills), best = 0, most = -1;

  for (int i = 0; i < count; i++)
    {
      DcbPosition after = *position;
      int fitting;

      dcb_position_apply (&after, &refills[i]);
      fitting = count_fitting (after, rest);
      best = fitting > most ? i : best;
      most = MAX (most, fitting);
    }
  return refills[best];
}

/* Ends the turn, so that a line can follow. */
static void
make_way (const Carrier *carrier, Line *line, const DcbNode *rest)
{
  if (line->position.step == DCB_STEP_CARDS)
    append (carrier, line, &(DcbMove){ .kind = DCB_MOVE_PASS });
  if (line->position.step == DCB_STEP_REFILL)
    {
      DcbMove refill = guess_refill (&line->position, rest);

      append (carrier, line, &refill);
      if (line->is_main && carrier->result->assumed == 0)
        carrier->result->assumed = line->last->number;
    }
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static const DcbNode *carry_line (const Carrier *carrier, Line *line, const DcbNode *first, GError **error);

/* `before` is where the move that they replace was made. Returns the first move that does not fit, if any. */
static const DcbNode *
carry_variations (const Carrier *carrier, const Line *before, const DcbNode *replaced, GError **error)
{
  const DcbNode *misfit = NULL;

  for (const DcbNode *other = replaced->sibling; other != NULL; other = other->sibling)
    if (is_a_persons (other))
      {
        Line line = { before->last, before->position };
        const DcbNode *found = carry_line (carrier, &line, other, misfit == NULL ? error : NULL);

        if (line.last != before->last)
          carry_secrecy (other, dcb_node_seek (line.last, before->last->number + 1));
        misfit = misfit != NULL ? misfit : found;
      }
  return misfit;
}

static gboolean
is_new_on_table (const DcbCard *was, const DcbCard *is, int count, DcbCard card)
{
  int more = 0;

  for (int i = 0; i < count; i++)
    more += (is[i] == card) - (was[i] == card);
  return more > 0;
}

/* A card that the record had on a table by mistake was played by mistake too, in place of the one that lay there. */
static void
recast (const Carrier *carrier, const Line *line, DcbMove *play)
{
  const DcbGame *game = carrier->result->game;
  int owner = dcb_position_table_owner (&line->position),
      count = dcb_setup_count_table (&game->setup, game->rules, owner);

  for (int card = 0; card < play->n_cards && !dcb_position_check (&line->position, play, NULL); card++)
    for (int now = 0; now < count && memchr (carrier->was->reveal[owner], play->cards[card], count) != NULL; now++)
      {
        DcbMove other = *play;

        other.cards[card] = game->setup.reveal[owner][now];
        if (is_new_on_table (carrier->was->reveal[owner], game->setup.reveal[owner], count, other.cards[card]) &&
            dcb_position_check (&line->position, &other, NULL))
          {
            *play = other;
            return;
          }
      }
}

/* Whether the move is to be skipped; if not, what it has become. */
static gboolean
is_skipped (const Carrier *carrier, const Line *line, const DcbNode *node, DcbMove *move)
{
  *move = node->move;
  if (carrier->was != NULL && move->kind == DCB_MOVE_PLAY)
    recast (carrier, line, move);
  if (carrier->was != NULL)
    return FALSE;
  if (!line->is_main || move->kind != DCB_MOVE_LINE || move->line != carrier->new_line)
    return is_left_over (&line->position, move);
  /* No game has a line twice, so the record had this one in the wrong place. */
  if (carrier->old_line != DCB_NO_LINE)
    *move = dcb_move_line (carrier->old_line);
  else
    carrier->result->dropped = node->number;
  return carrier->old_line == DCB_NO_LINE;
}

/* Returns the first move of the line that does not fit or, with other cards, of any of its variations. */
static const DcbNode *
carry_line (const Carrier *carrier, Line *line, const DcbNode *first, GError **error)
{
  DcbCorrected *result = carrier->result;

  for (const DcbNode *node = first; node != NULL; node = node->next)
    {
      gboolean branches = node == node->parent->next && node->sibling != NULL && node->number > carrier->unchanged;
      const DcbNode *misfit;
      g_autofree Line *before = NULL;
      DcbMove move;

      if (is_skipped (carrier, line, node, &move))
        {
          result->old_line_kept |= has_own_notes (node);
          for (const DcbNode *other = branches ? node->sibling : NULL; other != NULL; other = other->sibling)
            result->old_line_kept |= is_a_persons (other);
          continue;
        }
      if (move.kind == DCB_MOVE_LINE && carrier->was == NULL)
        make_way (carrier, line, node);
      if (!dcb_position_check (&line->position, &move, error))
        return node;
      before = branches ? g_memdup2 (line, sizeof *line) : NULL;
      append (carrier, line, &move);
      carry_notes (carrier, node, line->last);
      result->kept += line->is_main && move.kind != DCB_MOVE_PASS;
      if (line->is_main && !dcb_move_equal (&move, &node->move))
        *(move.kind == DCB_MOVE_LINE ? &result->exchanged : &result->recast) = line->last->number;
      misfit = branches ? carry_variations (carrier, before, node, carrier->was != NULL ? error : NULL) : NULL;
      if (misfit != NULL && carrier->was != NULL)
        return misfit;
      result->old_line_kept |= misfit != NULL;
    }
  return NULL;
}
/* NOLINTEND(misc-no-recursion) */

void
dcb_corrected_free (DcbCorrected *corrected)
{
  dcb_game_free (corrected->game);
  g_free (corrected->reason);
  g_free (corrected);
}

/* Makes the new line the game's own. `old` is the first move of the one that it replaces, or NULL. */
static gboolean
take_over (DcbCorrected *result, DcbNode *parent, DcbNode *old, DcbNode *last, GError **error)
{
  DcbGame *game = result->game;

  if (old != NULL && !result->old_line_kept)
    dcb_game_delete (game, old);
  if (last != parent)
    return dcb_game_promote (game, last, error);
  if (parent->parent == NULL && parent->next != NULL)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("No move of the game would be left"));
  dcb_game_end_at (game, parent);
  return TRUE;
}

static void
carry_ending (DcbCorrected *result, const DcbGame *before)
{
  DcbEnding ending = dcb_game_ending (before);

  dcb_game_clear_ending (result->game);
  result->lost_ending =
      ending.kind != DCB_ENDING_NONE && (result->misfit > 0 || !dcb_game_set_ending (result->game, ending, NULL));
}

/* A line goes in after the cards of the turn before it, and any other move in place of a pass. */
static const DcbNode *
find_gap (const DcbNode *node, const DcbMove *move)
{
  while (move->kind == DCB_MOVE_LINE && node->next != NULL && node->next->move.kind != DCB_MOVE_LINE)
    node = node->next;
  return node;
}

static gboolean
make_correction (Carrier *carrier, Line *line, DcbCorrectionKind kind, const DcbNode *wrong, const DcbMove *move,
                 GError **error)
{
  if (kind == DCB_DELETE_MOVE)
    {
      carrier->result->old_line_kept = has_own_notes (wrong);
      return wrong->move.kind == DCB_MOVE_LINE || wrong->move.kind == DCB_MOVE_PLAY ||
             dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("The rules call for a move here, so it can only be replaced"));
    }
  if (kind == DCB_REPLACE_MOVE && dcb_move_equal (move, &wrong->move))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("That is the move that the record has"));
  if (move->kind == DCB_MOVE_LINE)
    make_way (carrier, line, wrong);
  if (!dcb_position_check (&line->position, move, error))
    return FALSE;
  append (carrier, line, move);
  if (kind == DCB_REPLACE_MOVE)
    carry_notes (carrier, wrong, line->last);
  if (move->kind == DCB_MOVE_LINE)
    carrier->new_line = move->line;
  if (kind == DCB_REPLACE_MOVE && wrong->move.kind == DCB_MOVE_LINE)
    carrier->old_line = wrong->move.line;
  return TRUE;
}

DcbCorrected *
dcb_game_correct (const DcbGame *game, DcbCorrectionKind kind, const DcbNode *node, const DcbMove *move, GError **error)
{
  g_autoptr (DcbCorrected) result = g_new0 (DcbCorrected, 1);
  g_autoptr (GError) reason = NULL;
  Carrier carrier = { result, DCB_NO_LINE, DCB_NO_LINE };
  Line line = { .is_main = TRUE };
  DcbNode *parent, *old;
  const DcbNode *misfit;

  result->game = dcb_game_copy (game);
  result->game->beside = game->beside;
  parent = line.last =
      dcb_node_seek (result->game->root, kind == DCB_INSERT_MOVE ? find_gap (node, move)->number : node->number - 1);
  old = parent->next;
  dcb_game_position (result->game, parent, &line.position);
  if (!make_correction (&carrier, &line, kind, old, move, error))
    return NULL;
  result->at = line.last->number;
  carrier.unchanged = parent->number + 1;
  misfit = carry_line (&carrier, &line, kind == DCB_INSERT_MOVE ? old : old->next, &reason);
  if (misfit != NULL)
    {
      result->misfit = misfit->number;
      result->reason = g_strdup (reason->message);
      result->old_line_kept = TRUE;
    }
  if (!take_over (result, parent, old, line.last, error))
    return NULL;
  carry_ending (result, game);
  return dcb_game_fits (result->game, error) ? g_steal_pointer (&result) : NULL;
}

DcbCorrected *
dcb_game_correct_cards (const DcbGame *game, const DcbSetup *setup, GError **error)
{
  g_autoptr (DcbCorrected) result = g_new0 (DcbCorrected, 1);
  Carrier carrier = { result, DCB_NO_LINE, DCB_NO_LINE, .was = &game->setup };
  DcbGame *mended = result->game = dcb_game_copy_line (game, game->root);
  Line line = { mended->root, .is_main = TRUE };
  const DcbNode *misfit;

  if (!dcb_setup_check (setup, game->rules, NULL, error))
    return NULL;
  mended->setup = *setup;
  mended->has_seed = FALSE;
  mended->puzzle = game->puzzle;
  mended->made_as = game->made_as;
  mended->beside = game->beside;
  mended->foreign = dcb_foreign_ref (game->foreign);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    mended->players[seat].n_queue = 0;
  dcb_position_start (&line.position, mended->rules, &mended->setup);
  carry_notes (&carrier, game->root, mended->root);
  misfit = carry_line (&carrier, &line, game->root->next, error);
  if (misfit != NULL)
    {
      g_prefix_error (error,
                      dcb_node_depth (misfit) == 0 ? _ ("With these cards, move %d could not have been made: ")
                                                   : _ ("With these cards, move %d of a variation could not be made: "),
                      misfit->number);
      return NULL;
    }
  carry_ending (result, game);
  return dcb_game_fits (mended, error) ? g_steal_pointer (&result) : NULL;
}
