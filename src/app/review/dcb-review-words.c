#include "dcb-review-words.h"

#include <glib/gi18n.h>

#include "dcb-comment-view.h"
#include "dcb-figure-words.h"
#include "dcb-turns.h"
#include "dcb-values.h"
#include "dcb-way.h"
#include "dcb-words.h"

enum
{
  MOST_SPOKEN_CHARACTERS = 1000,
  MOST_SPOKEN_DRAWINGS = 20
};

/* NULL until the game is over. Where it ended early, the view still lets moves be tried. */
static char *
describe_result (DcbStudy *study, const DcbView *view)
{
  DcbPosition standing = view->known;

  dcb_game_apply_ending (study->game, study->cursor, &standing);
  return standing.step == DCB_STEP_OVER ? dcb_game_describe_result (study->game, &standing) : NULL;
}

static char *
describe_turn (DcbStudy *study, const DcbView *view)
{
  const DcbPosition *known = &view->known;
  const char *name = dcb_game_player_name (study->game, dcb_position_chooser (known));
  g_autofree char *result = describe_result (study, view);

  if (dcb_game_is_picking (study->game))
    return g_strdup ("");
  if (result != NULL)
    return g_steal_pointer (&result);
  if (known->step == DCB_STEP_LINE)
    return g_strdup_printf (dcb_study_is_recording (study) ? _ ("%s to draw. Click the line that was played.")
                                                           : _ ("%s to draw. Click a line to try it."),
                            name);
  return g_strdup_printf (known->step == DCB_STEP_CARDS ? _ ("%s may play cards.") : _ ("%s refills."), name);
}

char *
dcb_review_describe_step (DcbStudy *study, const DcbView *view)
{
  g_autofree char *turn = describe_turn (study, view);
  g_autofree char *status = *turn != '\0' ? dcb_game_describe_status (study->game, &view->known) : NULL;

  return g_strjoin (g_str_has_suffix (turn, ".") ? " " : " · ", turn, status, NULL);
}

static void
add_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

/* Makes the moves from `way` on, up to `end`, for as long as they win their player boxes. Returns how many they are. */
static int
take_captures (DcbPosition *position, const DcbMove *way, const DcbMove *end)
{
  int seat = position->turn, count = 0;

  for (; way + count < end && way[count].kind == DCB_MOVE_LINE; count++)
    {
      DcbPosition after;

      dcb_position_copy (&after, position);
      dcb_position_apply (&after, &way[count]);
      if (dcb_position_count_boxes (&after, seat) == dcb_position_count_boxes (position, seat))
        break;
      dcb_position_copy (position, &after);
    }
  return count;
}

/* A run of captures is one sentence, and a pass or a refill none, unless it is the subject. */
static char *
describe_whole_turn (DcbStudy *study)
{
  const DcbNode *before = dcb_node_turn_start (study->cursor)->parent;
  g_autofree DcbMove *way = dcb_node_way (study->cursor);
  const DcbMove *end = way + study->cursor->number;
  GString *text = g_string_new (NULL);
  DcbPosition position;

  dcb_game_position (study->game, before, &position);
  for (const DcbMove *move = way + before->number; move < end;)
    {
      DcbPosition after = position;
      int seat = position.turn, run = take_captures (&after, move, end);
      int boxes = dcb_position_count_boxes (&after, seat) - dcb_position_count_boxes (&position, seat);

      if (run > 1)
        {
          add_sentence (text, g_strdup_printf (ngettext ("%s completed %d box.", "%s completed %d boxes.", boxes),
                                               dcb_game_player_name (study->game, seat), boxes));
          position = after;
          move += run;
          continue;
        }
      if (move->kind == DCB_MOVE_LINE || move->kind == DCB_MOVE_PLAY || move == way + study->subject->number - 1)
        add_sentence (text, dcb_game_describe_move (study->game, &position, move));
      dcb_position_apply (&position, move++);
    }
  if (study->cursor == study->game->ended_at)
    add_sentence (text, dcb_game_describe_ending (study->game));
  return g_string_free (text, FALSE);
}

char *
dcb_review_describe_move (DcbStudy *study)
{
  gboolean at_move = study->cursor->parent != NULL;
  g_autofree char *sentence = at_move && study->grain == DCB_AT_TURN
                                  ? describe_whole_turn (study)
                                  : dcb_game_describe_node (study->game, study->cursor);
  gboolean taken_back = at_move && dcb_node_depth (study->cursor) == 0 && !dcb_study_is_at_played_move (study);

  return g_strjoin (" ", sentence, taken_back ? _ ("This move has been taken back.") : NULL, NULL);
}

static char *
describe_figures (DcbStudy *study, const DcbView *view)
{
  return dcb_study_is_veiled (study) ? NULL : dcb_describe_figures (study->game, study->subject, view->eyes);
}

char *
dcb_review_describe_verdict (DcbStudy *study, const DcbView *view)
{
  DcbNotes notes = dcb_study_notes (study, study->subject);
  const char *sentence = notes.comment[DCB_BY_COMPUTER];
  g_autofree char *figures = describe_figures (study, view);

  if (sentence == NULL && notes.rejected != 0)
    sentence = _ ("The computer’s notes on this move were edited or rejected.");
  return sentence != NULL ? g_strjoin ("\n", sentence, figures, NULL) : g_steal_pointer (&figures);
}

static char *
describe_drawing (const DcbGrid *grid, const DcbDrawing *drawing)
{
  DcbName place = dcb_drawing_place (grid, drawing);

  switch (drawing->kind)
    {
    case DCB_DRAWING_ARROW:
      return g_strdup_printf (_ ("An arrow points from %s to %s."), place.text,
                              dcb_grid_dot_name (grid, drawing->to).text);
    case DCB_DRAWING_CIRCLE:
      return g_strdup_printf (_ ("Dot %s is circled."), place.text);
    case DCB_DRAWING_LINE:
      return g_strdup_printf (_ ("Line %s is highlighted."), place.text);
    default:
      return g_strdup_printf (_ ("Box %s is shaded."), place.text);
    }
}

char *
dcb_review_speak_move (DcbStudy *study, const DcbView *view)
{
  DcbNotes notes = dcb_study_notes (study, study->subject);
  g_autofree char *sentence = dcb_review_describe_move (study);
  g_autofree char *result = describe_result (study, view);
  g_autofree char *figures = describe_figures (study, view);
  GString *text = g_string_new (sentence);

  if (result != NULL)
    g_string_append_printf (text, "\n%s", result);
  if (notes.mark != DCB_MARK_NONE)
    g_string_append_printf (text, "\n%s", _ (dcb_marks[notes.mark].label));
  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes.comment[by] != NULL)
      {
        g_autofree char *start = dcb_comment_excerpt (notes.comment[by], MOST_SPOKEN_CHARACTERS);

        g_string_append_printf (text, "\n%s", start);
      }
  if (figures != NULL)
    g_string_append_printf (text, "\n%s", figures);
  for (int i = 0; i < MIN (notes.n_drawings, MOST_SPOKEN_DRAWINGS); i++)
    {
      g_autofree char *drawing = describe_drawing (&study->game->rules->board.grid, &notes.drawings[i]);

      g_string_append_printf (text, "\n%s", drawing);
    }
  if (dcb_study_other_note (study) != NULL)
    g_string_append_printf (text, "\n%s", _ ("Another move of this turn has a note too."));
  return g_string_free (text, FALSE);
}
