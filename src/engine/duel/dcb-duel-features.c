/* Any change here needs the weights learnt again: see docs/duel.md. */
#include "dcb-duel-features.h"

#include "dcb-duel-cards.h"
#include "dcb-threats.h"

enum
{
  WIDEST_LEAD = 15,
  FORESEEN_SAFE_LINES = 11, /* with more than these, one way to fill the board says nothing */
  MAX_RUNS = 25,
};

typedef enum
{
  STAGE_LINE,
  STAGE_LIMITED_LINE,
  STAGE_BARRED_LINE,
  STAGE_GIFT_LINE,
  STAGE_QUIET_CARDS,
  STAGE_OFFER_CARDS,
  N_STAGES
} Stage;

typedef struct
{
  guint16 *rows;
  int *first; /* may be NULL */
  int count, next_row;
} Writer;

/* The largest few of some numbers, in falling order. */
typedef struct
{
  int values[4];
} Largest;

DCB_INLINE void
put (Writer *writer, int value, int range)
{
  if (writer->first != NULL)
    {
      writer->first[writer->count] = writer->next_row;
      writer->first[writer->count + 1] = writer->next_row + range;
    }
  writer->rows[writer->count++] = writer->next_row + CLAMP (value, 0, range - 1);
  writer->next_row += range;
}

DCB_INLINE void
rank (Largest *largest, int value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (largest->values); i++)
    {
      int lesser = MIN (value, largest->values[i]);

      largest->values[i] = MAX (value, largest->values[i]);
      value = lesser;
    }
}

/* What is seen of the board once the offer is taken. */
typedef struct
{
  int safe, boxes, turns, empty, single, border;
  int runs[3], loops, near_loops, closed;
  int rings[3]; /* blocks of four boxes that could become a loop, by how many sides they lack */
  int cycles;
  Largest lengths, regions;
  DcbDuelLines longest;
} Shape;

/* How the game would end if the safe lines were drawn in order and each side then gave away least. */
typedef struct
{
  gboolean foreseen, heir_opens;
  int gifts, balance, least;
  Largest lengths;
} Ending;

typedef struct
{
  Stage stage;
  int offer, gift, safe_left, lead;
  Shape shape;
  Ending ending;
  struct
  {
    int limits, dead, virgins, common, forces, hand, shown, bar, bait, squeeze;
  } seats[2];
} Sight;

DCB_INLINE void
see_runs (Shape *shape, const DcbSurvey *survey)
{
  const DcbBoard *board = survey->board;
  DcbBoxes joints, touched;
  DcbLines unvisited, inner;
  DcbRun run;

  dcb_board_boxes_with (board, &survey->rest, 4, &joints, 1);
  joints.word[0] = board->boxes.word[0] & ~joints.word[0] & ~survey->links.word[0];
  dcb_board_lines_between (board, &board->boxes, &inner, 1);
  dcb_lines_minus (&unvisited, &survey->undrawn, &survey->free, 1);
  while (dcb_survey_next_run (survey, &unvisited, &run, 1))
    {
      dcb_board_boxes_touching (board, &run.lines, &joints, &touched, 1);
      shape->runs[MIN (run.length, 3) - 1]++;
      shape->loops += run.loop;
      shape->closed += touched.word[0] == 0 ? run.length : 0;
      shape->near_loops += dcb_boxes_count (&touched, 1) == 1 && dcb_lines_within (&run.lines, &inner, 1);
      if (run.length > shape->lengths.values[0])
        shape->longest = dcb_duel_lines (&run.lines);
      rank (&shape->lengths, run.length);
    }
}

DCB_INLINE void
see_regions (Shape *shape, const DcbSurvey *survey)
{
  const DcbBoard *board = survey->board;
  int columns = board->grid.columns;
  guint64 boxes = board->boxes.word[0], links = survey->links.word[0];
  guint64 east = boxes & boxes >> 1 & ~survey->rest.word[1] >> 1;
  guint64 south = boxes & boxes >> columns & ~survey->rest.word[0] >> columns;
  int inner = __builtin_popcountll (east) + __builtin_popcountll (south);
  DcbBoxes won;

  DCB_FOR_EACH_BIT (corner, east & east >> columns & south & south >> 1)
    {
      int lacking = 4 - __builtin_popcountll (links >> corner & (3 | 3U << columns));

      if (lacking >= 1 && lacking <= 3)
        shape->rings[lacking - 1]++;
    }
  dcb_board_boxes_with (board, &survey->rest, 4, &won, 1);
  boxes &= ~won.word[0];
  shape->boxes = __builtin_popcountll (boxes);
  shape->turns = dcb_lines_count (&board->lines, 1) - dcb_lines_count (&survey->rest, 1);
  shape->border = shape->turns - inner;
  shape->turns += shape->loops - shape->boxes;
  shape->cycles = inner - shape->boxes - shape->loops;
  for (guint64 region = 0; boxes != 0; boxes &= ~region, shape->cycles++)
    {
      guint64 before = 0;

      for (region = boxes & -boxes; region != before;)
        {
          before = region;
          region |=
              (region & east) << 1 | (region >> 1 & east) | (region & south) << columns | (region >> columns & south);
        }
      rank (&shape->regions, __builtin_popcountll (region));
    }
}

/* Gives away the runs that end at no joint, or else the shortest. Returns how many lengths it has written. */
DCB_INLINE int
give_away (DcbSurvey *survey, int *lengths)
{
  const DcbBoard *board = survey->board;
  DcbLines unvisited, drawn, shortest, jointed;
  DcbBoxes joints, single;
  int count = 0, least = G_MAXINT;
  DcbRun run;

  dcb_board_boxes_with (board, &survey->rest, 0, &joints, 1);
  dcb_board_boxes_with (board, &survey->rest, 1, &single, 1);
  joints.word[0] |= single.word[0];
  dcb_board_undrawn_sides (board, &survey->rest, &joints, &jointed, 1);
  dcb_lines_copy (&drawn, &survey->rest, 1);
  dcb_lines_copy (&shortest, &survey->free, 1);
  dcb_lines_minus (&unvisited, &survey->undrawn, &survey->free, 1);
  while (dcb_survey_next_run (survey, &unvisited, &run, 1))
    if (!dcb_lines_meet (&run.lines, &jointed, 1))
      {
        lengths[count++] = run.length;
        dcb_lines_or (&drawn, &drawn, &run.lines, 1);
      }
    else if (run.length < least)
      {
        least = run.length;
        dcb_lines_copy (&shortest, &run.lines, 1);
      }
  if (least < G_MAXINT)
    {
      dcb_lines_or (&drawn, &drawn, &shortest, 1);
      lengths[count++] = least + dcb_board_harvest (board, &drawn, &board->lines, 1);
    }
  dcb_survey_init (survey, board, &drawn, 1);
  return count;
}

DCB_INLINE void
see_ending (Ending *ending, const DcbBoard *board, const DcbLines *rest)
{
  int lengths[MAX_RUNS] = { 0 }, counts[MAX_RUNS + 1] = { 0 };
  int sign = -1;
  DcbSurvey survey = { 0 };
  DcbLines drawn = *rest;

  dcb_survey_init (&survey, board, rest, 1);
  while (dcb_lines_any (&survey.undrawn, 1))
    if (dcb_lines_any (&survey.free, 1))
      {
        dcb_lines_copy (&drawn, &survey.rest, 1);
        dcb_lines_add (&drawn, dcb_bits_next (survey.free.word, 2, 0));
        dcb_survey_init (&survey, board, &drawn, 1);
        sign = -sign;
      }
    else
      ending->gifts += give_away (&survey, lengths + ending->gifts);
  ending->foreseen = TRUE;
  ending->heir_opens = sign < 0;
  for (int i = 0; i < ending->gifts; i++)
    counts[lengths[i]]++;
  for (int length = 1, seen = 0; seen < ending->gifts; length++)
    for (int i = 0; i < counts[length]; i++, seen++, sign = -sign)
      {
        ending->balance += sign * length;
        ending->least = seen == 0 ? length : ending->least;
        rank (&ending->lengths, length);
      }
}

DCB_INLINE void
see_cards (Sight *sight, int side, const DcbPosition *position, int seat, const DcbSurvey *survey)
{
  const DcbSeatCards *cards = &position->seats[seat];
  DcbDuelLines common;
  DcbDuelSets sets;
  int live = 0;

  dcb_duel_sets_init (&sets, position, seat);
  common = sets.left[0];
  DCB_FOR_EACH_BIT (place, sets.limits)
    if (dcb_duel_any (sets.left[1 << place]))
      {
        live++;
        sight->seats[side].virgins += cards->table[place] == DCB_CARD_VIRGIN;
        common = dcb_duel_common (common, sets.left[1 << place]);
      }
  sight->seats[side].limits = live;
  sight->seats[side].forces = dcb_seat_table_forces (cards);
  sight->seats[side].hand = cards->n_hand;
  sight->seats[side].shown = cards->forces_shown;
  sight->seats[side].common = (6 * dcb_duel_count (common) + position->lines_left - 1) / position->lines_left;
  sight->seats[side].bait =
      dcb_duel_count (sight->shape.longest) - dcb_duel_count (dcb_duel_common (common, sight->shape.longest));
  sight->seats[side].bar =
      survey->offer > 0 ? dcb_duel_fewest_cards (dcb_duel_sets_barring (&sets, &survey->claims)) : 0;
  sight->seats[side].squeeze = dcb_duel_fewest_cards (dcb_duel_sets_barring (&sets, &survey->free)) - 1;
}

/* A player whom cards leave no safe line is taken to have drawn the cheapest, which `after` then holds. */
DCB_INLINE void
see_stage (Sight *sight, const DcbPosition *position, const DcbSurvey *now, DcbSurvey *after)
{
  DcbLines lines, drawn = position->drawn;

  dcb_lines_and (&lines, &position->legal, &now->free, 1);
  sight->safe_left = dcb_lines_count (&lines, 1);
  if (position->step == DCB_STEP_CARDS)
    sight->stage = now->offer > 0 ? STAGE_OFFER_CARDS : STAGE_QUIET_CARDS;
  else if (!position->set.binds)
    sight->stage = STAGE_LINE;
  else if (now->offer == 0 && sight->safe_left > 0)
    sight->stage = STAGE_LIMITED_LINE;
  else
    {
      sight->stage = now->offer > 0 ? STAGE_BARRED_LINE : STAGE_GIFT_LINE;
      sight->gift = dcb_survey_cheapest (now, &position->legal, FALSE, &lines, 1);
      if (dcb_lines_meet (&lines, &now->rest, 1))
        dcb_lines_and (&lines, &lines, &now->rest, 1);
      dcb_lines_add (&drawn, dcb_bits_next (lines.word, 2, 0));
    }
  dcb_survey_init (after, now->board, &drawn, 1);
  dcb_lines_minus (&lines, &position->legal, &after->rest, 1);
  if (sight->stage == STAGE_BARRED_LINE)
    sight->safe_left = dcb_lines_meet (&position->legal, &now->rest, 1) + 2 * dcb_lines_meet (&lines, &now->free, 1);
  sight->safe_left = sight->stage == STAGE_LINE ? 0 : sight->safe_left;
  sight->offer = after->offer;
}

DCB_INLINE void
write_board (Writer *writer, const Sight *sight)
{
  const Shape *shape = &sight->shape;
  const Ending *ending = &sight->ending;

  put (writer, sight->stage, N_STAGES);
  put (writer, sight->offer, 18);
  put (writer, sight->gift, 6);
  put (writer, sight->safe_left, 5);
  put (writer, sight->lead + WIDEST_LEAD, 2 * WIDEST_LEAD + 1);
  put (writer, shape->safe < 16 ? shape->safe : 12 + shape->safe / 4, 24);
  put (writer, shape->boxes, 26);
  put (writer, shape->turns % 2, 2);
  put (writer, shape->empty, 6);
  put (writer, shape->single, 12);
  put (writer, shape->border, 21);
  put (writer, shape->runs[0], 6);
  put (writer, shape->runs[1], 5);
  put (writer, shape->runs[2], 5);
  put (writer, shape->loops, 3);
  put (writer, shape->near_loops, 3);
  put (writer, shape->closed / 2, 10);
  put (writer, shape->rings[0], 3);
  put (writer, shape->rings[1], 3);
  put (writer, shape->rings[2], 3);
  put (writer, shape->cycles, 6);
  put (writer, shape->lengths.values[0], 17);
  put (writer, shape->lengths.values[1], 10);
  put (writer, shape->lengths.values[2], 7);
  put (writer, shape->regions.values[0], 26);
  put (writer, shape->regions.values[1], 11);
  put (writer, shape->regions.values[2], 7);
  put (writer, ending->foreseen ? 1 + ending->heir_opens : 0, 3);
  put (writer, ending->foreseen ? 1 + ending->gifts % 2 : 0, 3);
  put (writer, ending->foreseen ? 1 + (ending->gifts + ending->heir_opens) % 2 : 0, 3);
  put (writer, ending->gifts, 10);
  put (writer, ending->foreseen ? sight->lead + ending->balance + WIDEST_LEAD : WIDEST_LEAD, 2 * WIDEST_LEAD + 1);
  put (writer, ending->least, 6);
  put (writer, ending->lengths.values[0], 19);
  put (writer, ending->lengths.values[1], 11);
  put (writer, ending->lengths.values[2], 7);
  put (writer, ending->lengths.values[3], 5);
}

DCB_INLINE void
write_all (Writer *writer, const Sight *sight)
{
  write_board (writer, sight);
  for (int side = 0; side < 2; side++)
    {
      put (writer, sight->seats[side].limits, 4);
      put (writer, sight->seats[side].virgins, 2);
      put (writer, sight->seats[side].common, 5);
      put (writer, sight->seats[side].forces, 3);
      put (writer, sight->seats[side].hand, 8);
      put (writer, sight->seats[side].shown, 4);
      put (writer, sight->seats[side].bar, 5);
      put (writer, sight->seats[side].bait, 4);
      put (writer, sight->seats[side].squeeze, 4);
      put (writer, sight->seats[side].dead, 2);
    }
}

void
dcb_duel_first_rows (int first[DCB_DUEL_FEATURES + 1])
{
  guint16 rows[DCB_DUEL_FEATURES];

  write_all (&(Writer){ rows, first }, &(Sight){ 0 });
}

DCB_HOT void
dcb_duel_describe (const DcbPosition *position, DcbDuelFeatures *features)
{
  const DcbBoard *board = &position->rules->board;
  Sight sight = { 0 };
  DcbSurvey now = { 0 }, after = { 0 };
  int heir;

  dcb_survey_init (&now, board, &position->drawn, 1);
  see_stage (&sight, position, &now, &after);
  heir = sight.stage <= STAGE_LIMITED_LINE ? position->turn : !position->turn;
  sight.lead = position->score[heir] - position->score[!heir] + sight.offer;
  sight.shape.safe = dcb_survey_count_safe (&after, 1);
  sight.shape.empty = dcb_board_count_with (board, &after.rest, 0, 1);
  sight.shape.single = dcb_board_count_with (board, &after.rest, 1, 1);
  see_runs (&sight.shape, &after);
  see_regions (&sight.shape, &after);
  if (sight.shape.safe <= FORESEEN_SAFE_LINES)
    see_ending (&sight.ending, board, &after.rest);
  for (int side = 0; side < 2; side++)
    {
      see_cards (&sight, side, position, heir ^ side, &now);
      sight.seats[side].dead =
          sight.seats[side].limits + sight.seats[side].forces < position->seats[heir ^ side].n_table;
    }
  write_all (&(Writer){ features->rows }, &sight);
  features->heir = heir;
  features->lead = (gint8) CLAMP (sight.lead, G_MININT8, G_MAXINT8);
}
