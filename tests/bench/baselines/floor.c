/* The least that self-play can cost: Standard on 6 × 6 dots and nothing else, in two machine words.
 *
 *   floor random GAMES             plays uniformly at random
 *   floor probe GAMES [CLAIMABLE]  plays greedily, and tells who wins by their lead in Forces
 *
 * With CLAIMABLE 1, open boxes may be taken whatever the cards say. The last line is the games a second of CPU time. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

/* Bit 6 × row + column stands for the line, or the box, whose north-west dot that is. */
typedef struct
{
  uint64_t across, down;
} Lines;

enum
{
  NORTH,
  SOUTH,
  EAST,
  WEST,
  HORIZONTAL,
  VERTICAL,
  VIRGIN,
  FORCE
};

enum
{
  DECK = 42,
  EACH_LIMIT = 5,
  DEAL = 10,
  TABLE = 3
};

/* The table's cards come first, and the hand from index TABLE on. */
typedef struct
{
  int *cards;
  int shown, held, score;
} Player;

#define ROWS(columns, from, to) ((0x041041041ULL * (columns)) & ((1ULL << 6 * (to)) - (1ULL << 6 * (from))))
#define ALL_ACROSS ROWS (31, 0, 6)
#define ALL_DOWN ROWS (63, 0, 5)
#define ALL_BOXES ROWS (31, 0, 5)

static bool claimable;
static uint64_t xorshift = 88172645463325252ULL;

static unsigned
random_below (unsigned limit)
{
  xorshift ^= xorshift << 13;
  xorshift ^= xorshift >> 7;
  xorshift ^= xorshift << 17;
  return (xorshift >> 32) * limit >> 32;
}

static Lines
both (Lines a, Lines b)
{
  return (Lines){ a.across & b.across, a.down & b.down };
}

static Lines
without (Lines a, Lines b)
{
  return (Lines){ a.across & ~b.across, a.down & ~b.down };
}

static Lines
either (Lines a, Lines b)
{
  return (Lines){ a.across | b.across, a.down | b.down };
}

static bool
any (Lines lines)
{
  return lines.across || lines.down;
}

static Lines
undrawn (Lines drawn)
{
  return without ((Lines){ ALL_ACROSS, ALL_DOWN }, drawn);
}

static Lines
sides_of (uint64_t boxes)
{
  return (Lines){ boxes | boxes << 6, boxes | boxes << 1 };
}

static int
count_complete (Lines drawn)
{
  return __builtin_popcountll (drawn.across & drawn.across >> 6 & drawn.down & drawn.down >> 1 & ALL_BOXES);
}

/* For two or three sides. It adds the four sides of every box at once, a bit at a time. */
static uint64_t
boxes_with_sides (Lines drawn, int sides)
{
  uint64_t north = drawn.across, south = drawn.across >> 6, west = drawn.down, east = drawn.down >> 1;
  uint64_t twos = (north & south) ^ (west & east) ^ ((north ^ south) & (west ^ east));
  uint64_t ones = north ^ south ^ west ^ east;

  return ALL_BOXES & twos & (sides == 3 ? ones : ~ones);
}

static Lines
captures (Lines drawn)
{
  return without (sides_of (boxes_with_sides (drawn, 3)), drawn);
}

static Lines
surrenders (Lines drawn)
{
  return boxes_with_sides (drawn, 3) ? undrawn (drawn) : without (sides_of (boxes_with_sides (drawn, 2)), drawn);
}

static uint64_t
nth_bit (uint64_t bits, unsigned n)
{
#ifdef __BMI2__
  return _pdep_u64 (1ULL << n, bits);
#else
  while (n-- > 0)
    bits &= bits - 1;
  return bits & -bits;
#endif
}

static Lines
pick (Lines lines)
{
  unsigned across = __builtin_popcountll (lines.across), n = random_below (across + __builtin_popcountll (lines.down));

  return n < across ? (Lines){ nth_bit (lines.across, n), 0 } : (Lines){ 0, nth_bit (lines.down, n - across) };
}

static Lines
permitted_by (int card, Lines drawn)
{
  uint64_t fresh = ~(drawn.across | drawn.across << 1 | drawn.down | drawn.down << 6);

  switch (card)
    {
    case NORTH:
      return (Lines){ ROWS (31, 0, 3), ROWS (63, 0, 2) };
    case SOUTH:
      return (Lines){ ROWS (31, 3, 6), ROWS (63, 3, 5) };
    case WEST:
      return (Lines){ ROWS (3, 0, 6), ROWS (7, 0, 5) };
    case EAST:
      return (Lines){ ROWS (24, 0, 6), ROWS (56, 0, 5) };
    case HORIZONTAL:
      return (Lines){ ALL_ACROSS, 0 };
    case VERTICAL:
      return (Lines){ 0, ALL_DOWN };
    case VIRGIN:
      return (Lines){ fresh | fresh >> 1, fresh | fresh >> 6 };
    default:
      return (Lines){ ALL_ACROSS, ALL_DOWN };
    }
}

/* What the chosen table cards leave the opponent, with that many forces from the hand. */
static Lines
judge (Lines drawn, const int *table, unsigned chosen, int forces)
{
  Lines lines = undrawn (drawn);

  for (int i = 0; i < TABLE; i++)
    if (chosen >> i & 1)
      {
        lines = both (lines, permitted_by (table[i], drawn));
        forces += table[i] == FORCE;
      }
  if (forces >= 2)
    lines = both (lines, any (both (lines, captures (drawn))) ? captures (drawn) : surrenders (drawn));
  if (any (lines) && claimable)
    lines = either (lines, captures (drawn));
  return !any (lines) || (!forces && !any (without (lines, surrenders (drawn)))) ? undrawn (drawn) : lines;
}

static int
harvest (Lines drawn)
{
  int before = count_complete (drawn);

  for (Lines open = captures (drawn); any (open); open = captures (drawn))
    drawn = either (drawn, open);
  return count_complete (drawn) - before;
}

/* Finds the line that gives away least, and returns how many boxes that is. */
static int
cheapest (Lines drawn, Lines lines, Lines *best)
{
  int least = 99;

  if (any (both (lines, captures (drawn))))
    return *best = pick (both (lines, captures (drawn))), 0;
  if (any (without (lines, surrenders (drawn))))
    return *best = pick (without (lines, surrenders (drawn))), 0;
  while (any (lines))
    {
      Lines line = pick (lines);
      int lost = harvest (either (drawn, line));

      if (lost < least)
        least = lost, *best = line;
      lines = without (lines, line);
    }
  return least;
}

/* Draws until a line completes no box. Returns false when the board is full. */
static bool
draw_lines (Player *player, Lines *drawn, Lines lines, bool greedy)
{
  for (int won = 1; won > 0; lines = undrawn (*drawn))
    {
      Lines open = both (lines, captures (*drawn)), line = { 0 };
      int before = count_complete (*drawn);

      if (greedy)
        cheapest (*drawn, lines, &line);
      else
        line = pick (any (open) ? open : lines);
      *drawn = either (*drawn, line);
      won = count_complete (*drawn) - before;
      player->score += won;
      if (!any (undrawn (*drawn)))
        return false;
    }
  return true;
}

/* The set that costs the opponent most, if that is two boxes more than a pass would. */
static unsigned
dearest_set (const Player *player, Lines drawn, bool can_back, int *backed)
{
  Lines line;
  int bar = cheapest (drawn, undrawn (drawn), &line) + 1;
  unsigned chosen = 0;

  for (unsigned set = 1; set < 1U << player->shown; set++)
    for (int forces = 0; forces <= can_back; forces++)
      {
        int lost = cheapest (drawn, judge (drawn, player->cards, set, forces), &line);

        if (lost > bar)
          bar = lost, chosen = set, *backed = forces;
      }
  return chosen;
}

/* Plays or passes, and refills. Returns the lines that the opponent is left. */
static Lines
play_cards (Player *player, Lines drawn, bool greedy)
{
  int *table = player->cards, *hand = table + TABLE, force = player->held - 1, backed = 0;
  unsigned chosen;
  Lines lines;

  while (force >= 0 && hand[force] != FORCE)
    force--;
  chosen = greedy ? dearest_set (player, drawn, force >= 0, &backed) : random_below (1 << player->shown);
  if (chosen == 0)
    return undrawn (drawn);
  if (!greedy)
    backed = force >= 0 && random_below (2);
  lines = judge (drawn, table, chosen, backed);
  if (backed)
    hand[force] = hand[--player->held];
  for (int i = TABLE - 1; i >= 0; i--)
    if (chosen >> i & 1)
      table[i] = table[--player->shown];
  if (player->held > 0)
    {
      int refill = random_below (player->held);

      table[player->shown++] = hand[refill];
      hand[refill] = hand[--player->held];
    }
  return lines;
}

/* Returns the first player's margin, and gives their lead in Forces. A slower floor would flatter the program, so
 * it is compiled as one piece. */
__attribute__ ((flatten)) static int
play_game (bool greedy, int *force_lead)
{
  int deck[DECK];
  Player players[2] = { { deck, TABLE, DEAL - TABLE }, { deck + DEAL, TABLE, DEAL - TABLE } };
  Lines drawn = { 0 }, lines = undrawn (drawn);

  *force_lead = 0;
  for (int i = 0; i < DECK; i++)
    deck[i] = i < FORCE * EACH_LIMIT ? i / EACH_LIMIT : FORCE;
  for (int i = 0; i < 2 * DEAL; i++)
    {
      int other = i + random_below (DECK - i), card = deck[other];

      deck[other] = deck[i];
      deck[i] = card;
      *force_lead += (card == FORCE) * (i < DEAL ? 1 : -1);
    }
  for (int turn = 0; draw_lines (&players[turn & 1], &drawn, lines, greedy); turn++)
    lines = turn > 0 && players[turn & 1].shown > 0 ? play_cards (&players[turn & 1], drawn, greedy) : undrawn (drawn);
  return players[0].score - players[1].score;
}

int
main (int argc, char **argv)
{
  long total = argc > 2 ? strtol (argv[2], NULL, 10) : 0, games[8] = { 0 }, wins[8] = { 0 }, first_wins = 0;
  clock_t start = clock ();
  bool greedy;

  if (total <= 0)
    return fputs ("usage: floor random|probe GAMES [CLAIMABLE]\n", stderr), 2;
  greedy = strcmp (argv[1], "probe") == 0;
  claimable = argc > 3 && strcmp (argv[3], "1") == 0;
  for (long i = 0; i < total; i++)
    {
      int lead, margin = play_game (greedy, &lead);

      first_wins += margin > 0;
      games[abs (lead)]++;
      wins[abs (lead)] += (margin > 0) == (lead >= 0);
    }
  for (int lead = 1; greedy && lead < 5; lead++)
    printf ("%d more force cards: wins %.1f%%\n", lead, 100. * wins[lead] / games[lead]);
  printf ("first player wins %.2f%%\n", 100. * first_wins / total);
  printf ("%.0f games/s\n", total / ((double) (clock () - start) / CLOCKS_PER_SEC));
  return 0;
}
