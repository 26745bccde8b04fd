#include "dcb-review-words.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-comment-view.h"
#include "dcb-figure-words.h"
#include "dcb-values.h"
#include "dcb-words.h"

enum
{
  MOST_SPOKEN_CHARACTERS = 1000,
  MOST_SPOKEN_DRAWINGS = 20
};

static char *
describe_chains (const DcbPosition *position)
{
  g_autoptr (GArray) chains = dcb_position_chains (position);
  DcbLines lines;
  int safe = dcb_position_safe_lines (position, &lines);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d safe line.", "%d safe lines.", safe), safe);
  for (int loops = 0; loops < 2; loops++)
    {
      g_autoptr (GString) lengths = g_string_new (NULL);

      for (guint i = 0; i < chains->len; i++)
        if (!g_array_index (chains, DcbChain, i).loop == !loops)
          g_string_append_printf (lengths, "%s%d", lengths->len > 0 ? ", " : "",
                                  g_array_index (chains, DcbChain, i).length);
      if (lengths->len > 0)
        g_string_append_printf (g_string_append_c (text, ' '), loops ? _ ("Loops: %s.") : _ ("Chains: %s."),
                                lengths->str);
    }
  return g_string_free (text, FALSE);
}

/* NULL until the game is over. Where it ended early, the view still lets moves be tried. */
static char *
describe_result (DcbStudy *study, const DcbView *view)
{
  DcbPosition standing = view->known;

  dcb_game_apply_ending (study->game, study->cursor, &standing);
  return standing.step == DCB_STEP_OVER ? dcb_game_describe_result (study->game, &standing) : NULL;
}

static char *
describe_turn (DcbStudy *study, const DcbView *view, gboolean chains)
{
  const DcbPosition *known = &view->known;
  const char *name = dcb_game_player_name (study->game, dcb_position_chooser (known));
  g_autofree char *result = describe_result (study, view);

  if (dcb_game_is_picking (study->game))
    return g_strdup ("");
  if (result != NULL)
    return g_steal_pointer (&result);
  if (chains)
    return describe_chains (known);
  if (known->step == DCB_STEP_LINE)
    return g_strdup_printf (dcb_study_is_recording (study) ? _ ("%s to draw. Click the line that was played.")
                                                           : _ ("%s to draw. Click a line to try it."),
                            name);
  return g_strdup_printf (known->step == DCB_STEP_CARDS ? _ ("%s may play cards.") : _ ("%s refills."), name);
}

char *
dcb_review_describe_step (DcbStudy *study, const DcbView *view, gboolean chains)
{
  g_autofree char *turn = describe_turn (study, view, chains);
  g_autofree char *status = *turn != '\0' ? dcb_game_describe_status (study->game, &view->known) : NULL;

  return g_strjoin (g_str_has_suffix (turn, ".") ? " " : " · ", turn, status, NULL);
}

char *
dcb_review_describe_move (DcbStudy *study)
{
  g_autofree char *sentence = dcb_game_describe_node (study->game, study->cursor);
  gboolean taken_back =
      study->cursor->parent != NULL && dcb_node_depth (study->cursor) == 0 && !dcb_study_is_at_played_move (study);

  return g_strjoin (" ", sentence, taken_back ? _ ("This move has been taken back.") : NULL, NULL);
}

char *
dcb_review_describe_verdict (DcbStudy *study, const DcbView *view)
{
  const char *sentence = dcb_node_notes (study->cursor)->comment[DCB_BY_COMPUTER];
  g_autofree char *figures = dcb_describe_figures (study->game, study->cursor, view->eyes);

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
  const DcbNotes *notes = dcb_node_notes (study->cursor);
  g_autofree char *sentence = dcb_review_describe_move (study);
  g_autofree char *result = describe_result (study, view);
  g_autofree char *figures = dcb_describe_figures (study->game, study->cursor, view->eyes);
  GString *text = g_string_new (sentence);

  if (result != NULL)
    g_string_append_printf (text, "\n%s", result);
  if (notes->mark != DCB_MARK_NONE)
    g_string_append_printf (text, "\n%s", _ (dcb_marks[notes->mark].label));
  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes->comment[by] != NULL)
      {
        g_autofree char *start = dcb_comment_excerpt (notes->comment[by], MOST_SPOKEN_CHARACTERS);

        g_string_append_printf (text, "\n%s", start);
      }
  if (figures != NULL)
    g_string_append_printf (text, "\n%s", figures);
  for (int i = 0; i < MIN (notes->n_drawings, MOST_SPOKEN_DRAWINGS); i++)
    {
      g_autofree char *drawing = describe_drawing (&study->game->rules->board.grid, &notes->drawings[i]);

      g_string_append_printf (text, "\n%s", drawing);
    }
  return g_string_free (text, FALSE);
}
