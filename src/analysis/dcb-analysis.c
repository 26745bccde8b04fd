/* Takes a game's lines through ever deeper passes. */
#include "dcb-analysis.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-error.h"
#include "dcb-explain.h"
#include "dcb-figure-words.h"
#include "dcb-pass.h"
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
  DcbFinding **latest;
  gboolean *had_figures; /* before this run */
  DcbMove *way;          /* from the start of the game */
} Line;

static Line *
line_new (Run *run, const DcbGame *game, const DcbNode *first, const DcbNode *last)
{
  Line *line = g_new (Line, 1);
  int count = last->number - first->number + 1;
  DcbMoment moment;

  *line = (Line){ run,
                  g_ptr_array_new (),
                  g_array_sized_new (FALSE, FALSE, sizeof moment, count),
                  g_new0 (DcbFinding *, count),
                  g_new0 (gboolean, count),
                  dcb_node_way (last) };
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

  for (guint i = 0; i < line->nodes->len; i++)
    g_clear_pointer (&line->latest[i], dcb_finding_free);
  g_ptr_array_unref (line->nodes);
  g_array_unref (line->moments);
  g_free (line->way);
  g_free (line->latest);
  g_free (line->had_figures);
  g_free (line);
}

static gboolean
deliver (Line *line, guint index, GError **error)
{
  const Run *run = line->run;
  DcbFinding *finding = line->latest[index];

  finding->done = run->done;
  finding->total = run->total;
  return (run->game == NULL || dcb_analysis_apply (run->game, line->nodes->pdata[index], finding, NULL, error)) &&
         (run->found == NULL || run->found (finding, run->data, error));
}

static gboolean
take_finding (const DcbFinding *finding, gpointer data, GError **error)
{
  Line *line = data;
  guint index = finding->number - g_array_index (line->moments, DcbMoment, 0).number;

  g_clear_pointer (&line->latest[index], dcb_finding_free);
  line->latest[index] = dcb_finding_copy (finding);
  line->latest[index]->rough = line->run->rough;
  line->run->done++;
  return deliver (line, index, error);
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

/* Not where some of an earlier analysis is left, which has named a swing of its own. */
static gboolean
explain_largest_swing (Line *line, const DcbRules *rules, GError **error)
{
  const DcbMoment *moment;
  double largest = 0;
  char *sentence;
  guint at = 0;

  for (guint i = 0; i < line->nodes->len; i++)
    {
      double swing = 0;

      if (line->latest[i] == NULL && line->had_figures[i])
        return TRUE;
      if (i > 0 && line->latest[i - 1] != NULL && line->latest[i] != NULL)
        swing = dcb_measure_swing (rules, &line->latest[i - 1]->evaluation, &line->latest[i]->evaluation);
      at = swing > largest ? i : at;
      largest = MAX (largest, swing);
    }
  if (at == 0 || line->latest[at] == NULL)
    return TRUE;
  moment = &g_array_index (line->moments, DcbMoment, at);
  sentence = dcb_explain_swing (&moment->before, &moment->move, &line->latest[at - 1]->evaluation, line->latest[at]);
  g_free (line->latest[at]->sentence);
  line->latest[at]->sentence = sentence;
  return deliver (line, at, error);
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
    if (memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, rules->settings.deal) != NULL)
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

/* The first line is the game's own. */
static gboolean
run_lines (Run *run, const DcbGame *game, GPtrArray *lines, const DcbAnalysisOptions *options, GError **error)
{
  DcbPosition start = g_array_index (((Line *) lines->pdata[0])->moments, DcbMoment, 0).before;
  gint64 effort = dcb_analysis_look (options, &start).effort;
  g_autoptr (GError) failure = NULL;
  gboolean whole;

  /* A pass that is hardly cheaper than the next is not worth making. */
  whole = (options->deadline == 0 || run_pass (run, lines, options, ROUGHEST, &failure)) &&
          (effort >> -ROUGH == 0 || run_pass (run, lines, options, ROUGH, &failure)) &&
          run_pass (run, lines, options, 0, &failure);
  if ((whole || g_error_matches (failure, DCB_ERROR, DCB_ERROR_STOPPED)) &&
      !explain_largest_swing (lines->pdata[0], game->rules, error))
    return FALSE;
  if (!whole)
    g_propagate_error (error, g_steal_pointer (&failure));
  return whole;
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
  return run_lines (&run, game, lines, options, error);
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
  return run_lines (&run, game, lines, options, error);
}

gboolean
dcb_analysis_dwell (DcbGame *game, DcbNode *node, const DcbAnalysisOptions *options, DcbFindingFunc watch,
                    gpointer data, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  Run run = { game, watch, data };

  if (!check_game (game, options, error))
    return FALSE;
  g_ptr_array_add (lines, line_new (&run, game, node, node));
  for (int doublings = 0; doublings <= MOST_DOUBLINGS; doublings++)
    {
      const DcbNotes *notes;

      if (!run_pass (&run, lines, options, doublings, error))
        return FALSE;
      notes = dcb_node_notes (node);
      if (notes->evaluation.certainty == DCB_EXACT && (notes->judgement[DCB_SIGHT_PLAYER].certainty == DCB_EXACT ||
                                                       notes->judgement[DCB_SIGHT_PLAYER].certainty == DCB_UNEVALUATED))
        break;
    }
  return TRUE;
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
