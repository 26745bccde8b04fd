#include "dcb-posing.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-answer-key.h"
#include "dcb-files.h"
#include "dcb-moves.h"
#include "dcb-words.h"

/* What comes before the position only leads there. */
static void
strip_way (DcbGame *game, DcbNode *posed)
{
  for (DcbNode *node = posed; node != NULL; node = node->parent)
    {
      dcb_game_set_notes (game, node, NULL, NULL);
      while (node->sibling != NULL)
        dcb_game_delete (game, node->sibling);
    }
}

/* Nobody should be asked for a move that is marked as an error. */
static void
end_before_error (DcbGame *game, DcbNode *first)
{
  DcbNode *node = first;

  while (node->next != NULL &&
         !(node->next->seat == first->seat && dcb_node_counted_error (game, node->next) != DCB_MARK_NONE))
    node = node->next;
  while (node->next != NULL)
    dcb_game_delete (game, node->next);
}

/* Without the computer's notes, the error that was played would pass for a second answer. */
static void
keep_error_mark (DcbGame *puzzle, const DcbNode *first, const DcbGame *game, const DcbNode *played)
{
  for (DcbNode *other = first->sibling; other != NULL; other = other->sibling)
    if (dcb_move_equal (&other->move, &played->move) && dcb_node_notes (other)->mark == DCB_MARK_NONE)
      {
        DcbNotes notes = *dcb_node_notes (other);

        notes.mark = dcb_node_counted_error (game, played);
        notes.mark_by = DCB_BY_PERSON;
        dcb_game_set_notes (puzzle, other, &notes, NULL);
      }
}

static void
make_puzzle (DcbGame *game, const DcbNode *posed, DcbPuzzleTerms terms)
{
  dcb_game_clear_ending (game);
  game->options = (DcbGameOptions){ 0 };
  game->match = (DcbMatch){ 0 };
  game->luck = (DcbLuck){ 0 };
  game->puzzle = terms;
  game->puzzle.after = posed->number;
}

DcbGame *
dcb_puzzle_pose (const DcbGame *game, const DcbNode *node, const DcbNode *answer, DcbPuzzleTerms terms,
                 const char *task, GError **error)
{
  g_autoptr (DcbGame) puzzle = answer != NULL ? dcb_game_copy (game) : dcb_game_copy_line (game, node);
  DcbNode *posed = dcb_node_last (puzzle->root);

  if (answer != NULL)
    {
      DcbNode *first = dcb_game_node_at (puzzle, dcb_game_node_index (game, answer));

      if (!dcb_game_promote (puzzle, first, error))
        return NULL;
      posed = first->parent;
      strip_way (puzzle, posed);
      end_before_error (puzzle, first);
      dcb_answer_strip_analysis (puzzle, posed);
      keep_error_mark (puzzle, first, game, answer->parent->next);
    }
  make_puzzle (puzzle, posed, terms);
  return dcb_game_set_comment (puzzle, posed, DCB_BY_PERSON, task, error) ? g_steal_pointer (&puzzle) : NULL;
}

/* A person's line that starts with the better move stands in for the computer's, and is known by its figures. */
static const DcbNode *
find_better (const DcbGame *game, const DcbNode *mistake)
{
  const DcbNode *better = dcb_node_suggestion (game, mistake);

  for (const DcbNode *other = mistake->parent->next; better == NULL && other != NULL; other = other->sibling)
    if (other != mistake && dcb_node_notes (other)->judgement[DCB_SIGHT_PLAYER].certainty != DCB_UNEVALUATED &&
        dcb_node_error (game, other) == DCB_MARK_NONE)
      better = other;
  return better;
}

static DcbNode *
add_noted (DcbGame *game, DcbNode *parent, const DcbMove *move, const DcbNotes *notes)
{
  DcbNode *node = parent != NULL ? dcb_game_add_move (game, parent, move, DCB_ADD_VARIATION, NULL) : NULL;

  return node != NULL && dcb_game_set_notes (game, node, notes, NULL) ? node : NULL;
}

DcbGame *
dcb_puzzle_from_mistake (const DcbGame *game, const DcbNode *mistake)
{
  const DcbNode *better = find_better (game, mistake);
  const DcbNotes *notes = dcb_node_notes (mistake);
  g_autoptr (DcbGame) puzzle = better != NULL ? dcb_game_copy_line (game, mistake->parent) : NULL;
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *place = g_strdup_printf (_ ("%s, move %d"), title, mistake->number);
  g_autofree char *label = dcb_move_label (game->rules, &mistake->move);
  g_autofree char *played = g_strdup_printf (_ ("The game had %s."), label);
  g_autofree char *lesson = g_strjoin (" ", played, notes->comment[DCB_BY_COMPUTER], NULL);
  const DcbJudgement *judgement = &notes->judgement[DCB_SIGHT_PLAYER];
  DcbNode *posed, *answer;

  if (puzzle == NULL)
    return NULL;
  posed = dcb_node_last (puzzle->root);
  make_puzzle (puzzle, posed, (DcbPuzzleTerms){ DCB_CHECKED_BY_ANALYSIS, .turns = 1 });
  dcb_game_set_detail (puzzle, DCB_DETAIL_TITLE, place, NULL);
  answer = add_noted (puzzle, posed, &better->move,
                      &(DcbNotes){ .judgement = { { judgement->certainty, judgement->best, judgement->best } } });
  if (better->next != NULL && better->next->move.kind == DCB_MOVE_PLAY)
    answer = add_noted (puzzle, answer, &better->next->move, NULL);
  /* The sentence names the better move, and so waits until that has been found. */
  if (answer == NULL || !dcb_game_set_comment (puzzle, answer, DCB_BY_COMPUTER, lesson, NULL) ||
      add_noted (puzzle, posed, &mistake->move,
                 &(DcbNotes){ .comment[DCB_BY_COMPUTER] = _ ("That is the move from the game.") }) == NULL)
    return NULL;
  return g_steal_pointer (&puzzle);
}

char *
dcb_puzzle_key (const DcbGame *game, const DcbNode *posed)
{
  enum
  {
    DIGITS = 16
  };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GBytes) variant = dcb_variant_write (game->rules->variant);
  DcbPosition position;

  dcb_game_position (game, posed, &position);
  g_checksum_update (sum, g_bytes_get_data (variant, NULL), (gssize) g_bytes_get_size (variant));
  g_checksum_update (sum, (const guchar *) &position.drawn, sizeof position.drawn);
  g_checksum_update (sum, (guchar[]){ position.turn, position.step }, 2);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    g_checksum_update (sum, position.seats[seat].table, position.seats[seat].n_table);
  return g_strdup_printf ("own/%.*s", DIGITS, g_checksum_get_string (sum));
}
