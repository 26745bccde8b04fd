/* What the review says of the position on show, on screen and aloud. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-chains.h"
#include "dcb-compat.h"
#include "dcb-reasons.h"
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

char *
dcb_review_describe_status (DcbReviewPage *self, const DcbMove *play)
{
  const DcbPosition *known = &self->view.known;
  const DcbGame *game = self->study->game;
  const char *name = self->players.name[dcb_position_chooser (known)];

  if (dcb_game_is_picking (game))
    return g_strdup ("");
  if (gtk_toggle_button_get_active (self->draw_button))
    return g_strdup (_ ("Drag for an arrow, or click a dot, line or box."));
  if (known->step == DCB_STEP_OVER)
    return dcb_game_describe_result (game, known);
  if (play->n_cards > 0)
    return dcb_position_explain_play (known, play, self->players.name[dcb_rules_next_seat (game->rules, known->turn)]);
  if (dcb_review_option (self, "chains"))
    return describe_chains (known);
  if (known->step == DCB_STEP_LINE)
    return g_strdup_printf (self->study->recording ? _ ("%s to draw. Click the line that was played.")
                                                   : _ ("%s to draw. Click a line to try it."),
                            name);
  return g_strdup_printf (known->step == DCB_STEP_CARDS ? _ ("%s may play cards.") : _ ("%s refills."), name);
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

void
dcb_review_announce_move (DcbReviewPage *self)
{
  const DcbNotes *notes = dcb_node_notes (self->study->cursor);
  g_autoptr (GString) text = g_string_new (gtk_label_get_text (self->sentence));

  if (self->view.known.step == DCB_STEP_OVER)
    {
      g_autofree char *result = dcb_game_describe_result (self->study->game, &self->view.known);

      g_string_append_printf (text, "\n%s", result);
    }
  if (notes->mark != DCB_MARK_NONE)
    g_string_append_printf (text, "\n%s", _ (dcb_marks[notes->mark].label));
  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes->comment[by] != NULL)
      {
        g_autofree char *start = dcb_comment_excerpt (notes->comment[by], MOST_SPOKEN_CHARACTERS);

        g_string_append_printf (text, "\n%s", start);
      }
  for (int i = 0; i < MIN (notes->n_drawings, MOST_SPOKEN_DRAWINGS); i++)
    {
      g_autofree char *drawing = describe_drawing (&self->study->game->rules->board.grid, &notes->drawings[i]);

      g_string_append_printf (text, "\n%s", drawing);
    }
  dcb_announce (GTK_WIDGET (self), text->str);
}
