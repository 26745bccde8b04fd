/* The exhaustive way to solve classic dots and boxes: one byte for every set of undrawn lines, so 31 take 2 GiB.
 *
 *   table-solver COLUMNS ROWS on|off [DRAWN-LINE…]
 *
 * The third argument is the rule of sacrifice. It prints the value for the player to move, in boxes still to be won
 * less the opponent's, and then each legal line with its value. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_UNDRAWN = 33,
  MAX_DOTS = 26
};

typedef struct
{
  char name[48];
  const uint64_t *beside[2]; /* the undrawn sides of its two boxes */
} Line;

static Line lines[MAX_UNDRAWN];
static uint64_t sides[MAX_DOTS + 1][MAX_DOTS + 1]; /* with a rim of boxes that have none */
static int columns, rows, n_lines;
static bool may_sacrifice;
static int8_t *values;

static int
completes (uint64_t undrawn, int line)
{
  uint64_t bit = 1ULL << line;

  return ((undrawn & *lines[line].beside[0]) == bit) + ((undrawn & *lines[line].beside[1]) == bit);
}

static int
worth (uint64_t undrawn, int line)
{
  int won = completes (undrawn, line), rest = (int) values[undrawn ^ 1ULL << line];

  return won ? won + rest : -rest;
}

static uint64_t
legal (uint64_t undrawn)
{
  uint64_t captures = 0;

  for (uint64_t rest = may_sacrifice ? 0 : undrawn; rest; rest &= rest - 1)
    if (completes (undrawn, __builtin_ctzll (rest)))
      captures |= rest & -rest;
  return captures ? captures : undrawn;
}

/* Unless it is drawn. Returns false if there is no room. */
static bool
add_line (int x, int y, bool down, char **drawn)
{
  Line line;

  snprintf (line.name, sizeof line.name, "%c%d-%c%d", 'a' + x, y + 1, 'a' + x + !down, y + 1 + down);
  for (; *drawn != NULL; drawn++)
    if (strcmp (*drawn, line.name) == 0)
      return true;
  if (n_lines == MAX_UNDRAWN)
    return false;
  for (int i = 0; i < 2; i++)
    {
      int box_x = x - (i && down), box_y = y - (i && !down);

      line.beside[i] = &sides[box_y + 1][box_x + 1];
      if (box_x >= 0 && box_y >= 0 && box_x < columns - 1 && box_y < rows - 1)
        sides[box_y + 1][box_x + 1] |= 1ULL << n_lines;
    }
  lines[n_lines++] = line;
  return true;
}

static void
fill_table (uint64_t all)
{
  for (uint64_t undrawn = 1; undrawn <= all; undrawn++)
    {
      int best = INT8_MIN;

      for (uint64_t rest = legal (undrawn); rest; rest &= rest - 1)
        {
          int found = worth (undrawn, __builtin_ctzll (rest));

          best = found > best ? found : best;
        }
      values[undrawn] = (int8_t) best;
    }
}

int
main (int argc, char **argv)
{
  uint64_t all;

  if (argc < 4)
    return fputs ("usage: table-solver COLUMNS ROWS on|off [DRAWN-LINE…]\n", stderr), 2;
  columns = (int) strtol (argv[1], NULL, 10);
  rows = (int) strtol (argv[2], NULL, 10);
  may_sacrifice = strcmp (argv[3], "on") == 0;
  if (columns > MAX_DOTS || rows > MAX_DOTS)
    return fputs ("The board is too large.\n", stderr), 1;
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      for (int down = 0; down < 2; down++)
        if (x + !down < columns && y + down < rows && !add_line (x, y, down, argv + 4))
          return fputs ("Too many lines are undrawn.\n", stderr), 1;

  all = (1ULL << n_lines) - 1;
  values = calloc (all + 1, 1);
  if (values == NULL)
    return fputs ("There is not enough memory.\n", stderr), 1;
  fill_table (all);
  printf ("%d\n", values[all]);
  for (uint64_t rest = legal (all); rest; rest &= rest - 1)
    printf ("%s %d\n", lines[__builtin_ctzll (rest)].name, worth (all, __builtin_ctzll (rest)));
  return 0;
}
