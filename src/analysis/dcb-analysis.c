/* Takes a game's lines through ever deeper passes. */
#include "dcb-analysis.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-error.h"
#include "dcb-figure-words.h"
#include "dcb-pass.h"
#include "dcb-swing.h"
#include "dcb-way.h"

enum
{
  ROUGH = -4,    /* doublings */
  ROUGHEST = -8, /* only against the clock */
  MOST_DOUBLINGS = 16,
};

typedef struct
{
  DcbGame *game; /* NULL unless findings are written into it */
  DcbFindingFunc found;
  gpointer data;
  gboolean rough;
  int done, total;
} Run;

/* The moves from a variation's first, or from the start, to its end. The arrays run side by side. */
typedef struct
{
  Run *run;
  GPtrArray *nodes;
  GArray *moments;
  gboolean *had_figures; /* before this run */
  DcbMove *way;          /* from the start of the game */
} Line;

static Line *
line_new (Run *run, const DcbGame *game, const DcbNode *first, const DcbNode *last)
{
  Line *line = g_new (Line, 1);
  int count = last->number - first->number + 1;
  DcbMoment moment;

  *line = (Line){ run, g_ptr_array_new (), g_array_sized_new (FALSE, FALSE, sizeof moment, count),
                  g_new0 (gboolean, count), dcb_node_way (last) };
  g_ptr_array_set_size (line->nodes, count);
  for (const DcbNode *node = last; node != first->parent; node = node->parent)
    line->nodes->pdata[node->number - first->number] = (gpointer) node;
  dcb_moment_init (&moment, game, line->way, first->parent, &first->move);
  for (int i = 0; i < count; i++)
    {
      const DcbNode *node = line->nodes->pdata[i];

      moment.move = node->move;
      moment.number = node->number;
      g_array_append_val (line->moments, moment);
      line->had_figures[i] = dcb_node_notes (node)->evaluation.has_chance;
      if (node->parent != NULL)
        dcb_position_apply (&moment.before, &node->move);
    }
  run->total += count;
  return line;
}

static void
line_free (gpointer data)
{
  Line *line = data;

  g_ptr_array_unref (line->nodes);
  g_array_unref (line->moments);
  g_free (line->way);
  g_free (line->had_figures);
  g_free (line);
}

static gboolean
take_finding (const DcbFinding *found, gpointer data, GError **error)
{
  const Line *line = data;
  Run *run = line->run;
  DcbNode *node = line->nodes->pdata[found->number - g_array_index (line->moments, DcbMoment, 0).number];
  DcbFinding finding = *found;

  finding.rough = run->rough;
  finding.done = ++run->done;
  finding.total = run->total;
  return (run->game == NULL || dcb_analysis_apply (run->game, node, &finding, NULL, error)) &&
         (run->found == NULL || run->found (&finding, run->data, error));
}

/* A rough look never replaces the figures of an earlier analysis. */
static gboolean
run_pass (Run *run, GPtrArray *lines, const DcbAnalysisOptions *given, int doublings, GError **error)
{
  DcbAnalysisOptions options = *given;

  options.doublings += doublings;
  options.open_hands &= doublings >= 0;
  run->rough = doublings < 0;
  run->done = 0;
  for (guint i = 0; i < lines->len; i++)
    {
      Line *line = lines->pdata[i];
      g_autoptr (GPtrArray) moments = g_ptr_array_new ();

      for (guint j = 0; j < line->moments->len; j++)
        if (!run->rough || !line->had_figures[j])
          g_ptr_array_add (moments, &g_array_index (line->moments, DcbMoment, j));
      if (!dcb_analysis_check (&options, error) || !dcb_pass_run (moments, &options, take_finding, line, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_analysis_can_open_hands (const DcbGame *game, GError **error)
{
  const DcbRules *rules = game->rules;

  if (!dcb_rules_hide_hands (rules))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("This game has no hidden hands to open"));
  if (!dcb_game_is_over (game))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("Only a finished game can be judged with open hands"));
  for (int seat = 0; seat < rules->settings.players; seat++)
    if (memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, dcb_setup_count_dealt (&game->setup, rules, seat)) != NULL)
      return dcb_fail (error, DCB_ERROR_INVALID,
                       _ ("The hands cannot be opened, since some of their cards are unknown"));
  return TRUE;
}

static gboolean
check_game (const DcbGame *game, const DcbAnalysisOptions *options, GError **error)
{
  if (dcb_game_is_picking (game))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("The players have yet to pick their table cards, so there is nothing to analyse"));
  return !options->open_hands || dcb_analysis_can_open_hands (game, error);
}

static gboolean
run_lines (Run *run, GPtrArray *lines, const DcbAnalysisOptions *options, GError **error)
{
  DcbPosition start = g_array_index (((Line *) lines->pdata[0])->moments, DcbMoment, 0).before;
  gint64 effort = dcb_analysis_look (options, &start).effort;

  /* A pass that is hardly cheaper than the next is not worth making. */
  return (options->deadline == 0 || run_pass (run, lines, options, ROUGHEST, error)) &&
         (effort >> -ROUGH == 0 || run_pass (run, lines, options, ROUGH, error)) &&
         run_pass (run, lines, options, 0, error);
}

/* However the run ended, the game is left with its swing explained. */
static gboolean
conclude (DcbGame *game, gboolean whole, GError **error)
{
  return dcb_swing_explain (game, whole ? error : NULL) && whole;
}

gboolean
dcb_analysis_run (const DcbGame *game, const DcbNode *through, const DcbAnalysisOptions *options, DcbFindingFunc found,
                  gpointer data, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  Run run = { NULL, found, data };

  if (!check_game (game, options, error))
    return FALSE;
  g_ptr_array_add (lines, line_new (&run, game, game->root, dcb_node_last (through)));
  return run_lines (&run, lines, options, error);
}

gboolean
dcb_analysis_annotate (DcbGame *game, const DcbAnalysisOptions *options, DcbFindingFunc watch, gpointer data,
                       GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  Run run = { game, watch, data };

  if (!check_game (game, options, error))
    return FALSE;
  for (DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    if (node->parent == NULL || (node != node->parent->next && !dcb_node_is_suggestion (node)))
      g_ptr_array_add (lines, line_new (&run, game, node, dcb_node_last (node)));
  return conclude (game, run_lines (&run, lines, options, error), error);
}

static gboolean
is_solved (const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  DcbCertainty judged = notes->judgement[DCB_SIGHT_PLAYER].certainty;

  return notes->evaluation.certainty == DCB_EXACT && (judged == DCB_EXACT || judged == DCB_UNEVALUATED);
}

gboolean
dcb_analysis_dwell (DcbGame *game, DcbNode *node, const DcbAnalysisOptions *options, DcbFindingFunc watch,
                    gpointer data, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  Run run = { game, watch, data };
  gboolean going = TRUE;

  if (!check_game (game, options, error))
    return FALSE;
  g_ptr_array_add (lines, line_new (&run, game, node, node));
  for (int doublings = 0; going && doublings <= MOST_DOUBLINGS && (doublings == 0 || !is_solved (node)); doublings++)
    going = run_pass (&run, lines, options, doublings, error);
  return conclude (game, going, error);
}

DcbFinding *
dcb_analysis_retry (const DcbGame *game, const DcbNode *mistake, const DcbMove *move, const DcbAnalysisOptions *options,
                    GError **error)
{
  g_autoptr (DcbFinding) finding = NULL;
  g_autofree DcbMove *way = dcb_node_way (mistake);
  DcbMoment moment;

  g_return_val_if_fail (mistake->parent != NULL, NULL);
  dcb_moment_init (&moment, game, way, mistake->parent, move);
  finding = dcb_examine (&moment, options, NULL);
  return dcb_analysis_check (options, error) ? g_steal_pointer (&finding) : NULL;
}
