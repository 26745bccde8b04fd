#include "dcb-standing.h"

#include "dcb-net.h"

void
dcb_standing_init (DcbStanding *standing, const DcbPosition *position)
{
  DcbStrings strings;
  DcbHarvest harvest;

  dcb_strings_init (&strings, position);
  harvest = dcb_strings_harvest (&strings, strings.all);
  standing->offer = (DcbOffer){ harvest.boxes, harvest.handout };
  standing->lead = dcb_position_margin (position, position->turn);
  dcb_shape_init (&standing->rest, &strings, harvest.rest, TRUE);
}

guint64
dcb_standing_key (const DcbStanding *standing)
{
  return dcb_hash_add (dcb_shape_hash (&standing->rest),
                       ((guint64) standing->lead << 8 | standing->offer.boxes) << 8 | standing->offer.handout);
}

void
dcb_standing_take_gifts (DcbStanding *standing)
{
  if (standing->offer.handout != 0)
    return;
  standing->lead += standing->offer.boxes;
  standing->offer.boxes = 0;
}

DCB_HOT void
dcb_standing_advance (DcbStanding *standing, int move)
{
  DcbOffer offer = standing->offer;
  DcbShape before;

  standing->offer = (DcbOffer){ 0 };
  if (move == DCB_TAKE_ALL)
    standing->lead += offer.boxes;
  else if (move == DCB_DECLINE)
    standing->lead += offer.boxes - 2 * offer.handout;
  else
    {
      dcb_shape_copy (&before, &standing->rest, dcb_shape_blocks (&standing->rest));
      standing->offer = dcb_shape_move (&standing->rest, &before, move, dcb_shape_blocks (&before));
    }
  standing->lead *= move == DCB_TAKE_ALL ? 1 : -1;
  dcb_standing_take_gifts (standing);
}

static DcbLikelyEnd
figures_of (const DcbStanding *standing, const DcbOutlook *rest)
{
  DcbOffer offer = standing->offer;
  DcbLikelyEnd figures = { 0 };

  for (int value = -rest->boxes; value <= rest->boxes; value += 2)
    {
      float share = dcb_outlook_chance (rest, value) - dcb_outlook_chance (rest, value + 2);
      int margin =
          standing->lead + offer.boxes + (offer.handout == 0 ? value : MAX (value, -2 * offer.handout - value));

      figures.chance += share * dcb_margin_chance (margin);
      figures.margin += share * (float) margin;
    }
  figures.chance = CLAMP (figures.chance, 0, 1);
  return figures;
}

void
dcb_standing_judge (const DcbStanding *standing, DcbOpinion *opinion)
{
  DcbNetReading reading;
  DcbOutlook outlook;
  DcbShapeGraph graph;

  opinion->n_moves = standing->offer.handout == 0 ? dcb_shape_list_moves (&standing->rest, opinion->moves) : 0;
  dcb_shape_graph_init (&graph, &standing->rest, opinion->moves, opinion->n_moves);
  dcb_net_read (dcb_net_get (), &graph, &reading);
  dcb_outlook_init (&outlook, &reading.odds, graph.boxes);
  dcb_shares_of_merit (reading.merit, opinion->n_moves, opinion->shares);
  opinion->figures = figures_of (standing, &outlook);
  for (int move = DCB_TAKE_ALL; move <= DCB_DECLINE && standing->offer.handout != 0; move++)
    {
      opinion->moves[opinion->n_moves] = move;
      opinion->shares[opinion->n_moves++] = 0.5F;
    }
}

gboolean
dcb_standing_settle (const DcbStanding *standing, DcbSearcher *searcher, DcbLikelyEnd *figures)
{
  int stake = standing->rest.summary.boxes, low = standing->lead - stake, high = standing->lead + stake;

  while (dcb_margin_chance (low) != dcb_margin_chance (high))
    {
      int goal = CLAMP (low & 1 ? 1 : 2, low + 2, high);
      int bound = standing->lead + dcb_search_shape (searcher, &standing->rest, goal - standing->lead);

      if (searcher->gave_up)
        return FALSE;
      *(bound >= goal ? &low : &high) = bound;
    }
  *figures = (DcbLikelyEnd){ dcb_margin_chance (low), CLAMP (figures->margin, (float) low, (float) high) };
  return TRUE;
}

/* Fitted to middle games of 38 to 45 lines: each move more takes five eighths more. */
gint64
dcb_proof_cost (int n_moves)
{
  double nodes = 0.2;

  for (int i = 0; i < n_moves; i++)
    nodes *= 1.625;
  return 1 + (gint64) nodes;
}
