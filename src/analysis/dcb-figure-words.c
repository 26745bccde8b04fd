#include "dcb-figure-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-margin.h"
#include "dcb-purpose.h"
#include "dcb-view.h"

static char *
format_margin (DcbCertainty certainty, double margin)
{
  double size = certainty == DCB_EXACT ? round (fabs (margin)) : round (10 * fabs (margin)) / 10;

  return g_strdup_printf ("%s%.*f", size == 0 ? "" : margin > 0 ? "+" : "−", certainty != DCB_EXACT, size);
}

char *
dcb_describe_prospect (DcbCertainty certainty, DcbProspect prospect)
{
  g_autofree char *margin = format_margin (certainty, prospect.value);
  int percent = (int) lround (100 * prospect.chance);

  if (certainty == DCB_EXACT && prospect.value == 0)
    return g_strdup (_ ("a tie"));
  /* Translators: a chance of winning, and the lead at the end of the game, as in “62% to win, +3.2” */
  return g_strdup_printf (certainty == DCB_EXACT ? _ ("%d%% to win, exactly %s") : _ ("%d%% to win, %s"), percent,
                          margin);
}

char *
dcb_describe_eyes (const DcbGame *game, int eyes)
{
  if (!dcb_rules_hide_hands (game->rules))
    return g_strdup (_ ("As everyone sees it"));
  if (eyes == DCB_EYES_ALL)
    return g_strdup (_ ("With open hands"));
  if (eyes == DCB_EYES_PUBLIC)
    return g_strdup (_ ("Through the public’s eyes"));
  return g_strdup_printf (_ ("Through %s’s eyes"), dcb_game_player_name (game, eyes));
}

char *
dcb_describe_judgement (const DcbGame *game, int seat, DcbSight sight, const DcbJudgement *judgement)
{
  g_autofree char *eyes = dcb_describe_eyes (game, sight == DCB_SIGHT_OPEN ? DCB_EYES_ALL : seat);
  g_autofree char *played = dcb_describe_prospect (judgement->certainty, judgement->played);
  g_autofree char *best = dcb_describe_prospect (judgement->certainty, judgement->best);
  const char *name = dcb_game_player_name (game, seat);

  if (dcb_judgement_has_better (judgement))
    /* Translators: as in “Through Blue’s eyes, Blue has 20% to win, −4.0. With the better move: 61% to win, +2.0.” */
    return g_strdup_printf (_ ("%s, %s has %s. With the better move: %s."), eyes, name, played, best);
  /* Translators: as in “With open hands, Blue has 20% to win, −4.0.” */
  return g_strdup_printf (_ ("%s, %s has %s."), eyes, name, played);
}

static char *
describe_evaluation (const DcbGame *game, const DcbEvaluation *evaluation)
{
  g_autofree char *eyes = dcb_describe_eyes (game, DCB_EYES_PUBLIC);
  g_autofree char *figures =
      evaluation->has_chance
          ? dcb_describe_prospect (evaluation->certainty, (DcbProspect){ evaluation->value, evaluation->chance })
          : format_margin (evaluation->certainty, evaluation->value);

  return g_strdup_printf (evaluation->has_chance ? _ ("%s, %s has %s.") : _ ("%s, %s’s lead at the end is %s."), eyes,
                          dcb_game_player_name (game, 0), figures);
}

char *
dcb_describe_figures (const DcbGame *game, const DcbNode *node, int eyes)
{
  const DcbNotes *notes = dcb_node_notes (node);
  gboolean shown[DCB_SIGHTS] = { eyes == node->seat || eyes == DCB_EYES_ALL || !dcb_rules_hide_hands (game->rules),
                                 eyes == DCB_EYES_ALL };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    if (shown[sight] && notes->judgement[sight].certainty != DCB_UNEVALUATED)
      {
        g_autofree char *line = dcb_describe_judgement (game, node->seat, sight, &notes->judgement[sight]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }
  if (text->len > 0)
    return g_strdup (text->str);
  return notes->evaluation.certainty != DCB_UNEVALUATED ? describe_evaluation (game, &notes->evaluation) : NULL;
}

/* Moves the position on over the boxes that are taken in a row from this node, and returns the last of those moves. */
static const DcbNode *
follow_run (const DcbNode *node, DcbPosition *position, int *boxes)
{
  int before = dcb_position_boxes_left (position);

  dcb_position_apply (position, &node->move);
  *boxes = before - dcb_position_boxes_left (position);
  while (*boxes > 0 && node->next != NULL && node->next->move.kind == DCB_MOVE_LINE && node->next->seat == node->seat)
    {
      DcbPosition next = *position;

      dcb_position_apply (&next, &node->next->move);
      if (before - dcb_position_boxes_left (&next) == *boxes)
        break;
      *position = next;
      *boxes = before - dcb_position_boxes_left (position);
      node = node->next;
    }
  return node;
}

static char *
describe_step (const DcbRules *rules, const DcbMove *move, int boxes)
{
  if (boxes > 0)
    /* Translators: in a list of one player’s moves, a run of boxes and its first line, as in “takes 5 from c3-d3” */
    return g_strdup_printf (ngettext ("takes %d with %s", "takes %d from %s", boxes), boxes,
                            dcb_grid_line_name (&rules->board.grid, move->line).text);
  /* Translators: this and the next three are in a list of one player’s moves, as in “Red draws c3-d3, plays East” */
  return dcb_name_move (rules, move, _ ("draws %s"), _ ("plays %s"), _ ("refills with %s"), _ ("passes"));
}

char *
dcb_describe_better_line (const DcbGame *game, const DcbNode *first)
{
  const char *outcome = dcb_node_notes (dcb_node_last (first))->comment[DCB_BY_COMPUTER];
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autofree char *line = NULL;
  DcbPosition position;
  int seat = -1, boxes;

  dcb_game_position (game, first->parent, &position);
  for (const DcbNode *node = first, *last; node != NULL; node = last->next)
    {
      g_autofree char *step = NULL;

      last = follow_run (node, &position, &boxes);
      if (node->move.kind == DCB_MOVE_PASS && node != first)
        continue;
      if (node->seat != seat)
        g_string_append_printf (moves, "%s%s ", seat < 0 ? "" : "; ", dcb_game_player_name (game, node->seat));
      step = describe_step (game->rules, &node->move, boxes);
      g_string_append_printf (moves, "%s%s", node->seat == seat ? ", " : "", step);
      seat = node->seat;
    }
  line = g_strdup_printf (_ ("The better line: %s."), moves->str);
  return g_strjoin (" ", line, outcome, NULL);
}
