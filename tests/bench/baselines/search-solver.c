/* Classic dots and boxes, with sacrifices, by the method of Barker and Korf (AAAI 2012) and nothing more: alpha-beta,
 * forced play in opened chains, a table that is blind to score and mover, symmetry, corners, and the centre first.
 *
 *   search-solver COLUMNS ROWS [DRAWN-LINE…]
 *
 * It takes boards of up to 64 lines, and 256 MiB. It prints the value for the player to move, then the nodes searched.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_LINES = 64,
  GROUND = 64, /* the box beyond the edge */
  CORNER_LINES = 8,
  SLOTS = 1 << 24
};

typedef struct
{
  int x, y; /* twice its midpoint */
  int box[2];
} Line;

/* Bounds on the boxes that the mover wins. */
typedef struct
{
  uint64_t key;
  int8_t low, high;
} Entry;

static Line lines[MAX_LINES];
static int width, height, n_lines, n_boxes, n_symmetries;
static uint64_t sides[GROUND + 1];
static uint64_t images[8][8][256]; /* by symmetry, byte of a set, and that byte's value */
static uint64_t twin[MAX_LINES];   /* a corner's two outer lines are interchangeable */
static uint64_t nodes;
static Entry *table;

static int
open_sides (uint64_t undrawn, int box)
{
  return box == GROUND ? 9 : __builtin_popcountll (undrawn & sides[box]);
}

static int
box_across (int line, int box)
{
  return lines[line].box[lines[line].box[0] == box];
}

static int
way_out (uint64_t undrawn, int box, int way_in)
{
  return __builtin_ctzll (undrawn & sides[box] & ~(1ULL << way_in));
}

/* With a box to take: take it or, in the last two of a chain or four of a loop, decline them. */
static uint64_t
moves (uint64_t undrawn)
{
  uint64_t choice = 0, declining_loop = 0;

  for (int box = 0; box < n_boxes; box++)
    {
      int take, second, decline, third;
      bool is_loop;

      if (open_sides (undrawn, box) != 1)
        continue;
      take = __builtin_ctzll (undrawn & sides[box]);
      second = box_across (take, box);
      if (open_sides (undrawn, second) != 2)
        return 1ULL << take;
      decline = way_out (undrawn, second, take);
      third = box_across (decline, second);
      is_loop = open_sides (undrawn, third) <= 2;
      if (is_loop && (open_sides (undrawn, third) == 1 ||
                      open_sides (undrawn, box_across (way_out (undrawn, third, decline), third)) != 1))
        return 1ULL << take;
      /* The same four, from their other end. */
      if (choice >> decline & 1 && is_loop)
        continue;
      if (choice)
        return declining_loop ? choice & ~declining_loop : 1ULL << take;
      choice = 1ULL << take | 1ULL << decline;
      declining_loop = is_loop ? 1ULL << decline : 0;
    }
  return choice ? choice : undrawn;
}

static uint64_t
canonical (uint64_t undrawn)
{
  uint64_t least = ~0ULL;

  for (int symmetry = 0; symmetry < n_symmetries; symmetry++)
    {
      uint64_t seen = 0;

      for (int byte = 0; byte * 8 < n_lines; byte++)
        seen |= images[symmetry][byte][undrawn >> 8 * byte & 255];
      for (int line = n_lines - CORNER_LINES; line < n_lines; line++)
        if (line >= 0 && line < MAX_LINES && seen >> line & 1 && twin[line] && !(seen & twin[line]))
          seen ^= twin[line] | 1ULL << line;
      if (seen < least)
        least = seen;
    }
  return least;
}

/* Its own of a pair, or else the one with the smaller position. */
static Entry *
slot_for (uint64_t key)
{
  Entry *pair = &table[(key * 0x9E3779B97F4A7C15ULL >> 40) & ~1ULL];

  if (pair[1].key == key)
    return pair + 1;
  return pair + (pair[0].key != key && __builtin_popcountll (pair[0].key) > __builtin_popcountll (key));
}

/* A bound on the boxes that the mover wins of those left: at least `need`, or below it. */
static int
search (uint64_t undrawn, int left, int need) /* NOLINT(misc-no-recursion): one level a line */
{
  Entry *slot = NULL, known = { .high = (int8_t) left };
  uint64_t options;
  int best = 0;

  if (need <= 0 || need > left)
    return need <= 0 ? 0 : left;
  nodes++;
  options = moves (undrawn);
  if (options == undrawn)
    {
      known.key = canonical (undrawn);
      slot = slot_for (known.key);
      if (slot->key == known.key)
        known = *slot;
      if (known.low >= need || known.high < need)
        return known.low >= need ? known.low : known.high;
    }
  for (int safe = 1; safe >= 0 && best < need; safe--)
    for (uint64_t rest = options; rest && best < need; rest &= rest - 1)
      {
        int line = __builtin_ctzll (rest), won, got;
        int a = open_sides (undrawn, lines[line].box[0]), b = open_sides (undrawn, lines[line].box[1]);
        uint64_t next = undrawn ^ 1ULL << line;

        if ((a != 2 && b != 2) != safe || (options == undrawn && undrawn & twin[line]))
          continue;
        won = (a == 1) + (b == 1);
        got = won ? won + search (next, left - won, need - won) : left - search (next, left, left - need + 1);
        if (got > best)
          best = got;
      }
  *(best >= need ? &known.low : &known.high) = (int8_t) best;
  if (slot != NULL)
    *slot = known;
  return best;
}

static int
from_centre (int x, int y)
{
  return (x - width) * (x - width) + (y - height) * (y - height);
}

static void
add_line (int x, int y)
{
  Line *line = &lines[n_lines];

  *line = (Line){ x, y };
  for (int i = 0; i < 2; i++)
    {
      int box_x = x + y % 2 * (2 * i - 1), box_y = y + x % 2 * (2 * i - 1);
      bool is_outside = box_x < 0 || box_y < 0 || box_x > 2 * width || box_y > 2 * height;

      line->box[i] = is_outside ? GROUND : box_y / 2 * width + box_x / 2;
      sides[line->box[i]] |= 1ULL << n_lines;
    }
  n_lines++;
}

/* From the centre outwards, and the corners last. */
static void
number_lines (void)
{
  for (int corners = 0; corners < 2; corners++)
    for (int distance = 0; distance <= from_centre (0, 0); distance++)
      for (int y = 0; y <= 2 * height; y++)
        for (int x = !(y % 2); x <= 2 * width; x += 2)
          if (from_centre (x, y) == distance && corners == (abs (x - width) + abs (y - height) == width + height - 1))
            add_line (x, y);
}

static int
line_at (int x, int y)
{
  int line = 0;

  while (lines[line].x != x || lines[line].y != y)
    line++;
  return line;
}

static void
find_likenesses (int line)
{
  if (line >= n_lines - CORNER_LINES)
    twin[line] = sides[box_across (line, GROUND)] & sides[GROUND] & ((1ULL << line) - 1);
  for (int symmetry = 0; symmetry < n_symmetries; symmetry++)
    {
      int x = symmetry & 1 ? 2 * width - lines[line].x : lines[line].x;
      int y = symmetry & 2 ? 2 * height - lines[line].y : lines[line].y;

      for (int value = 0; value < 256; value++)
        if (value >> line % 8 & 1)
          images[symmetry][line / 8][value] |= 1ULL << (symmetry & 4 ? line_at (y, x) : line_at (x, y));
    }
}

static bool
is_named (const Line *line, char **names)
{
  char name[48];

  snprintf (name, sizeof name, "%c%d-%c%d", 'a' + line->x / 2, line->y / 2 + 1, 'a' + (line->x + 1) / 2,
            (line->y + 1) / 2 + 1);
  while (*names != NULL && strcmp (*names, name) != 0)
    names++;
  return *names != NULL;
}

static int
solve (uint64_t undrawn)
{
  int left = 0, low = 0;

  for (int box = 0; box < n_boxes; box++)
    left += open_sides (undrawn, box) > 0;
  for (int high = left, need = (left + 1) / 2; low < high;)
    {
      int got = search (undrawn, left, need);

      if (got >= need)
        low = got, need = got + 1;
      else
        high = need = got;
    }
  return 2 * low - left;
}

int
main (int argc, char **argv)
{
  uint64_t undrawn = 0;

  if (argc < 3)
    return fputs ("usage: search-solver COLUMNS ROWS [DRAWN-LINE…]\n", stderr), 2;
  width = (int) strtol (argv[1], NULL, 10) - 1;
  height = (int) strtol (argv[2], NULL, 10) - 1;
  n_boxes = width * height;
  n_symmetries = width == height ? 8 : 4;
  if (width < 2 || height < 2 || 2 * n_boxes + width + height > MAX_LINES)
    return fputs ("The board is too small or too large.\n", stderr), 1;
  number_lines ();
  for (int line = 0; line < n_lines; line++)
    {
      find_likenesses (line);
      undrawn |= (uint64_t) !is_named (&lines[line], argv + 3) << line;
    }
  table = calloc (SLOTS, sizeof *table);
  if (table == NULL)
    return fputs ("There is not enough memory.\n", stderr), 1;
  printf ("%d\n", solve (undrawn));
  printf ("%llu nodes\n", (unsigned long long) nodes);
  return 0;
}
