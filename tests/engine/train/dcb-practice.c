/* Games of the net against itself. It looks one move ahead; small shapes are solved, and what they turn out to be worth
 * is handed back up the game. */
#include "dcb-training.h"

#include "dcb-survey.h"

static const float HINDSIGHT = 0.7F; /* how much of an outlook comes from how the game went on */
static const float SHARPNESS = 1.5F; /* a move that is one point of margin better is e to this times as likely */

enum
{
  SOLVED_CHAINS = 21,
  FEWEST_CHAINS = 11,
  STRAYING = 6, /* one move in this many is made by chance */
};

/* In dots; mostly the classic board. */
static const guint8 boards[][2] = { { 6, 6 }, { 6, 6 }, { 6, 6 }, { 6, 6 }, { 6, 6 }, { 6, 6 }, { 6, 6 },
                                    { 6, 6 }, { 6, 6 }, { 5, 5 }, { 5, 7 }, { 6, 7 }, { 7, 7 } };

typedef struct
{
  DcbOffer offer;
  gboolean strayed;
} Step;

static float
mean_margin (const DcbOutlook *outlook)
{
  float mean = (float) -outlook->boxes;

  for (int goal = 2 - outlook->boxes; goal <= outlook->boxes; goal += 2)
    mean += 2 * dcb_outlook_chance (outlook, goal);
  return mean;
}

/* Draws safe lines by chance, at least until the solver can take the rest. */
static void
open_board (DcbShape *shape, DcbRandom *random)
{
  static DcbRules *all_rules[G_N_ELEMENTS (boards)];
  int board = dcb_random_below (random, G_N_ELEMENTS (boards)), lines = dcb_random_below (random, 18);
  DcbPosition position = { 0 };
  DcbStrings strings;

  if (all_rules[board] == NULL)
    {
      g_autoptr (DcbVariant) variant = dcb_variant_new ();

      variant->settings.columns = boards[board][0];
      variant->settings.rows = boards[board][1];
      all_rules[board] = dcb_rules_new (variant, NULL);
    }
  position.rules = all_rules[board];
  for (int left = position.rules->n_lines; left > DCB_SOLVER_MAX_LINES || lines > 0; left--, lines--)
    {
      DcbLines safe = { 0 };

      dcb_board_safe_lines (&position.rules->board, &position.drawn, &safe, 1);
      if (dcb_lines_any (&safe, 1))
        dcb_lines_add (&position.drawn, dcb_lines_pick (&safe, random, 1));
    }
  dcb_strings_init (&strings, &position);
  dcb_shape_init (shape, &strings, strings.all, TRUE);
}

static void
solve (DcbSearcher *searcher, const DcbShape *shape, DcbOutlook *outlook)
{
  int low = -shape->summary.boxes, high = -low, guess = dcb_net_goal (high, DCB_WIDTH / 2);

  while (low < high)
    {
      int goal = CLAMP (guess, low + 2, high);

      guess = dcb_search_shape (searcher, shape, goal);
      *(guess >= goal ? &low : &high) = guess;
    }
  outlook->boxes = shape->summary.boxes;
  for (int i = 0; i < DCB_WIDTH; i++)
    outlook->reaches[i] = (float) (low >= dcb_net_goal (outlook->boxes, i));
}

/* The mover's outlook, from that of the shape which is left. */
static void
look_back (DcbOffer offer, const DcbOutlook *rest, int boxes, DcbOutlook *outlook)
{
  outlook->boxes = boxes;
  for (int i = 0; i < DCB_WIDTH; i++)
    {
      int goal = dcb_net_goal (boxes, i);
      float unless_declined =
          offer.handout == 0 ? 1 : dcb_outlook_chance (rest, goal + offer.boxes - 2 * offer.handout);

      outlook->reaches[i] = MAX (0, unless_declined - dcb_outlook_chance (rest, 2 - goal - offer.boxes));
    }
}

/* Fills in the example from one move ahead, and returns the best move's index. */
static int
look_ahead (const DcbNet *net, const DcbShape *shape, const guint8 *moves, DcbExample *example)
{
  static DcbNetReading reading;
  float merits[DCB_MAX_SHAPE_MOVES];
  int best = 0;

  for (int i = 0; i < example->graph.n_moves; i++)
    {
      DcbShape next;
      DcbOffer offer = dcb_shape_move (&next, shape, moves[i], dcb_shape_blocks (shape));
      DcbOutlook rest, outlook;
      DcbShapeGraph graph;

      dcb_shape_graph_init (&graph, &next, NULL, 0);
      dcb_net_read (net, &graph, &reading);
      dcb_outlook_init (&rest, &reading.odds, graph.boxes);
      look_back (offer, &rest, shape->summary.boxes, &outlook);
      merits[i] = SHARPNESS * mean_margin (&outlook);
      if (i == 0 || merits[i] > merits[best])
        {
          best = i;
          example->outlook = outlook;
        }
    }
  dcb_shares_of_merit (merits, example->graph.n_moves, example->best);
  return best;
}

int
dcb_practise (const DcbNet *net, DcbSearcher *searcher, DcbRandom *random, DcbExample *examples)
{
  Step steps[DCB_MAX_SHAPE_MOVES];
  DcbShape shape, before;
  int count = 0;

  for (open_board (&shape, random); shape.summary.joints != 0; count++)
    {
      DcbExample *example = &examples[count];
      guint8 moves[DCB_MAX_SHAPE_MOVES];
      int n_moves = dcb_shape_list_moves (&shape, moves), best, made;

      dcb_shape_graph_init (&example->graph, &shape, moves, n_moves);
      made = best = look_ahead (net, &shape, moves, example);
      example->exact = example->graph.n_chains <= SOLVED_CHAINS;
      if (example->exact)
        solve (searcher, &shape, &example->outlook);
      if (dcb_random_below (random, STRAYING) == 0)
        made = dcb_random_below (random, 1 + dcb_random_below (random, n_moves));
      before = shape;
      steps[count] = (Step){ dcb_shape_move (&shape, &before, moves[made], dcb_shape_blocks (&before)), made != best };
      if (example->graph.n_chains <= FEWEST_CHAINS)
        shape.summary.joints = 0;
    }
  for (int i = count - 2; i >= 0; i--)
    if (!examples[i].exact && !steps[i].strayed)
      {
        DcbOutlook *outlook = &examples[i].outlook, later;

        look_back (steps[i].offer, &examples[i + 1].outlook, outlook->boxes, &later);
        for (int k = 0; k < DCB_WIDTH; k++)
          outlook->reaches[k] += HINDSIGHT * (later.reaches[k] - outlook->reaches[k]);
      }
  return count;
}
