#include "dcb-parity.h"

#include "dcb-chains.h"

typedef struct
{
  const DcbBoard *board;
  int words;
  DcbLines drawn;
} Ground;

/* From a junction, through boxes with two ways out, to the edge or a junction. */
typedef struct
{
  int length;
  int end; /* a box, or DCB_NO_BOX */
} Arm;

/* The undrawn sides of a box; none for what is no box. */
static int
ways_out (const Ground *ground, int box, DcbLine ways[4])
{
  DcbLine sides[4];
  int count = 0;

  if (box < 0 || !dcb_boxes_has (&ground->board->boxes, box))
    return 0;
  dcb_grid_box_sides (&ground->board->grid, box, sides);
  for (int i = 0; i < 4; i++)
    if (!dcb_lines_has (&ground->drawn, sides[i]))
      ways[count++] = sides[i];
  return count;
}

static int
count_ways (const Ground *ground, int box)
{
  DcbLine ways[4];

  return ways_out (ground, box, ways);
}

static int
across (const Ground *ground, int box, DcbLine line)
{
  int beside[2];

  dcb_grid_line_boxes (&ground->board->grid, line, beside);
  return beside[beside[0] == box];
}

/* Stops where it began, in a loop. */
static Arm
follow_arm (const Ground *ground, int from, DcbLine line)
{
  Arm arm = { 0, across (ground, from, line) };
  DcbLine ways[4];

  for (; arm.end != from && ways_out (ground, arm.end, ways) == 2; arm.length++)
    {
      line = ways[ways[0] == line];
      arm.end = across (ground, arm.end, line);
    }
  return arm;
}

/* Returns whether two boxes could have been left on the way, for the other player to take with one line. */
static gboolean
take_open_boxes (Ground *ground)
{
  gboolean may_decline = FALSE;

  DCB_FOR_EACH_BOX (start, &ground->board->boxes, ground->words)
    {
      DcbLine ways[4];

      for (int box = start; ways_out (ground, box, ways) == 1; box = across (ground, box, ways[0]))
        {
          Arm arm = follow_arm (ground, box, ways[0]);

          may_decline |= arm.length >= (count_ways (ground, arm.end) == 1 ? 2 : 1);
          dcb_lines_add (&ground->drawn, ways[0]);
        }
    }
  return may_decline;
}

static int
count_long_arms (const Ground *ground, int junction)
{
  DcbLine ways[4];
  int count = 0;

  for (int i = ways_out (ground, junction, ways) - 1; i >= 0; i--)
    count += follow_arm (ground, junction, ways[i]).length >= DCB_LONG_CHAIN;
  return count;
}

/* Whether no order of moves round the junction can make or unmake a long chain. Between two long arms it is as good as
 * the edge, since nobody opens those. */
static gboolean
is_settled (const Ground *ground, int junction)
{
  int long_arms = count_long_arms (ground, junction), short_boxes = 0;
  DcbLine ways[4];

  for (int i = ways_out (ground, junction, ways) - 1; long_arms < 2 && i >= 0; i--)
    {
      Arm arm = follow_arm (ground, junction, ways[i]);

      if (arm.length >= DCB_LONG_CHAIN)
        continue;
      if (count_ways (ground, arm.end) > 2 && count_long_arms (ground, arm.end) < 2)
        return FALSE;
      short_boxes += arm.length;
    }
  return long_arms > 0 || short_boxes + 1 < DCB_LONG_CHAIN;
}

static void
count_chains (const DcbPosition *position, const Ground *ground, DcbParity *parity)
{
  DcbPosition after = *position;
  g_autoptr (GArray) chains = NULL;

  after.drawn = ground->drawn;
  chains = dcb_position_chains (&after);
  for (guint i = 0; i < chains->len; i++)
    {
      const DcbChain *chain = &g_array_index (chains, DcbChain, i);

      parity->loops += chain->loop;
      parity->long_chains += !chain->loop && chain->length >= DCB_LONG_CHAIN;
    }
}

/* How many rings of boxes the undrawn lines make. Each is a loop, or could become one. */
static int
count_rings (const Ground *ground)
{
  int part[DCB_MAX_DOTS], rings = 0;

  for (int box = 0; box < DCB_MAX_DOTS; box++)
    part[box] = box;
  DCB_FOR_EACH_LINE (line, &ground->board->lines, ground->words)
    {
      int ends[2];

      dcb_grid_line_boxes (&ground->board->grid, line, ends);
      if (dcb_lines_has (&ground->drawn, line) || count_ways (ground, ends[0]) == 0 ||
          count_ways (ground, ends[1]) == 0)
        continue;
      for (int i = 0; i < 2; i++)
        while (part[ends[i]] != ends[i])
          ends[i] = part[ends[i]];
      rings += ends[0] == ends[1];
      part[ends[0]] = ends[1];
    }
  return rings;
}

static gboolean
rule_holds (const DcbRules *rules)
{
  return dcb_rules_sides (rules) == 2 && rules->traits.plain_scoring && rules->settings.turn_cap == 0;
}

static gboolean
has_cards_left (const DcbPosition *position)
{
  gboolean left = position->set.play.n_cards > 0 && position->set.verdict == DCB_VERDICT_STANDS;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    left |= position->seats[seat].n_table > 0 || position->step == DCB_STEP_REFILL;
  return left;
}

/* Every line that completes no box ends a turn, and keeping control costs one line that completes two for each long
 * chain but the last, and two for a loop. So the turns that are left have the parity of lines - boxes + long chains,
 * and the last of them is the controller's. Where no box may be left, only a loop has such a line. */
DcbParity
dcb_position_parity (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  Ground ground = { &rules->board, rules->words, position->drawn };
  gboolean on_offer = take_open_boxes (&ground), settled = TRUE;
  int lines = dcb_lines_count (&rules->board.lines, rules->words) - dcb_lines_count (&ground.drawn, rules->words);
  DcbParity parity = { .cards = has_cards_left (position) };
  int turns = lines, other;

  count_chains (position, &ground, &parity);
  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    {
      int ways = count_ways (&ground, box);

      turns -= ways > 0;
      parity.joins += ways > 2 && count_long_arms (&ground, box) >= 2;
      settled = settled && (ways <= 2 || is_settled (&ground, box));
    }
  parity.long_chains -= parity.joins;
  parity.next = position->step == DCB_STEP_LINE ? position->turn : dcb_rules_next_seat (rules, position->turn);
  other = dcb_rules_next_seat (rules, parity.next);
  parity.wants_even = turns % 2 != 0 ? parity.next : other;
  parity.favoured = on_offer || (turns + parity.long_chains) % 2 != 0 ? parity.next : other;
  if (!rule_holds (rules))
    parity.state = DCB_PARITY_UNSOUND;
  else if (!rules->settings.sacrifice && lines > 0)
    {
      parity.state = count_rings (&ground) == parity.loops ? DCB_PARITY_BY_TURNS : DCB_PARITY_BY_TURNS_UNSETTLED;
      parity.favoured = (turns + parity.loops) % 2 == 0 ? parity.next : other;
    }
  else if (settled && parity.long_chains + parity.joins + parity.loops == 0)
    parity.state = DCB_PARITY_MOOT;
  else
    parity.state = on_offer ? DCB_PARITY_ON_OFFER : settled ? DCB_PARITY_SETTLED : DCB_PARITY_UNSETTLED;
  return parity;
}
