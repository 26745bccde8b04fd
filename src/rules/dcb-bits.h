/* Sets of lines and boxes. A dot's number is row * columns + column; a box has the number of its north-west dot.
 * Every operation takes the board's word count and touches no word beyond it, so small boards do not pay for
 * large ones, and a caller that passes a constant gets code with no loops. */
#pragma once

#include <glib.h>

/* Forced inlining would make a sanitized build take minutes longer. */
#ifdef DCB_SANITIZED
#define DCB_INLINE static inline
#else
#define DCB_INLINE static inline __attribute__ ((always_inline))
#endif

/* Compiles a function twice, with and without the newer bit instructions, and chooses when the program starts. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(DCB_SANITIZED)
#define DCB_HOT __attribute__ ((target_clones ("arch=x86-64-v3", "default")))
#else
#define DCB_HOT
#endif

enum
{
  DCB_MAX_SIDE = 26,
  DCB_MAX_DOTS = DCB_MAX_SIDE * DCB_MAX_SIDE,
  DCB_MAX_WORDS = (DCB_MAX_DOTS + 63) / 64,
  DCB_LINE_IDS = 2 * DCB_MAX_WORDS * 64, /* every DcbLine is below this */
  DCB_NO_LINE = -1,
  DCB_NO_BOX = -1,
};

/* A line's bit in DcbLines. Its meaning depends on the grid: see dcb-grid.h. */
typedef int DcbLine;

/* Even words hold the horizontal lines that start at 64 dots, odd words the vertical ones. */
typedef struct
{
  guint64 word[2 * DCB_MAX_WORDS];
} DcbLines;

typedef struct
{
  guint64 word[DCB_MAX_WORDS];
} DcbBoxes;

DCB_INLINE DcbLine
dcb_line_from_dot (int dot, gboolean vertical)
{
  return (dot >> 6 << 7) + (vertical ? 64 : 0) + (dot & 63);
}

/* The north or west end. */
DCB_INLINE int
dcb_line_dot (DcbLine line)
{
  return (line >> 7 << 6) + (line & 63);
}

DCB_INLINE gboolean
dcb_line_is_vertical (DcbLine line)
{
  return line >> 6 & 1;
}

DCB_INLINE gboolean
dcb_lines_has (const DcbLines *lines, DcbLine line)
{
  return lines->word[line >> 6] >> (line & 63) & 1;
}

DCB_INLINE void
dcb_lines_add (DcbLines *lines, DcbLine line)
{
  lines->word[line >> 6] |= (guint64) 1 << (line & 63);
}

DCB_INLINE void
dcb_lines_remove (DcbLines *lines, DcbLine line)
{
  lines->word[line >> 6] &= ~((guint64) 1 << (line & 63));
}

DCB_INLINE void
dcb_lines_clear (DcbLines *lines, int words)
{
  for (int i = 0; i / 2 < words; i++)
    lines->word[i] = 0;
}

DCB_INLINE void
dcb_lines_copy (DcbLines *to, const DcbLines *from, int words)
{
  for (int i = 0; i / 2 < words; i++)
    to->word[i] = from->word[i];
}

DCB_INLINE void
dcb_lines_and (DcbLines *result, const DcbLines *a, const DcbLines *b, int words)
{
  for (int i = 0; i / 2 < words; i++)
    result->word[i] = a->word[i] & b->word[i];
}

DCB_INLINE void
dcb_lines_or (DcbLines *result, const DcbLines *a, const DcbLines *b, int words)
{
  for (int i = 0; i / 2 < words; i++)
    result->word[i] = a->word[i] | b->word[i];
}

DCB_INLINE void
dcb_lines_minus (DcbLines *result, const DcbLines *a, const DcbLines *b, int words)
{
  for (int i = 0; i / 2 < words; i++)
    result->word[i] = a->word[i] & ~b->word[i];
}

/* Adds one more condition's lines to those of the others, of which a line must meet any or all. */
DCB_INLINE void
dcb_lines_match (DcbLines *lines, const DcbLines *met, gboolean any, int words)
{
  if (any)
    dcb_lines_or (lines, lines, met, words);
  else
    dcb_lines_and (lines, lines, met, words);
}

DCB_INLINE gboolean
dcb_lines_meet (const DcbLines *a, const DcbLines *b, int words)
{
  guint64 common = 0;

  for (int i = 0; i / 2 < words; i++)
    common |= a->word[i] & b->word[i];
  return common != 0;
}

DCB_INLINE gboolean
dcb_lines_any (const DcbLines *lines, int words)
{
  return dcb_lines_meet (lines, lines, words);
}

DCB_INLINE gboolean
dcb_lines_within (const DcbLines *part, const DcbLines *whole, int words)
{
  guint64 outside = 0;

  for (int i = 0; i / 2 < words; i++)
    outside |= part->word[i] & ~whole->word[i];
  return outside == 0;
}

DCB_INLINE gboolean
dcb_lines_equal (const DcbLines *a, const DcbLines *b, int words)
{
  return dcb_lines_within (a, b, words) && dcb_lines_within (b, a, words);
}

DCB_INLINE int
dcb_bits_count (const guint64 *bits, int length)
{
  int count = 0;

  for (int i = 0; i < length; i++)
    count += __builtin_popcountll (bits[i]);
  return count;
}

/* The first set bit at or after `from`, or -1. */
DCB_INLINE int
dcb_bits_next (const guint64 *bits, int length, int from)
{
  guint64 mask = G_MAXUINT64 << (from & 63);

  for (int i = from >> 6; i < length; i++, mask = G_MAXUINT64)
    if (bits[i] & mask)
      return i * 64 + __builtin_ctzll (bits[i] & mask);
  return -1;
}

DCB_INLINE int
dcb_lines_count (const DcbLines *lines, int words)
{
  return dcb_bits_count (lines->word, 2 * words);
}

/* The place of the set bit with `index` others below it. */
DCB_INLINE int
dcb_word_nth (guint64 word, int index)
{
#if defined(__x86_64__) && defined(__GNUC__)
  /* In assembly, because the intrinsic is refused in code that must also run without the instruction. */
  if (__builtin_cpu_supports ("bmi2"))
    {
      guint64 bit;

      __asm__ volatile("pdep %2, %1, %0" : "=r"(bit) : "r"((guint64) 1 << index), "r"(word));
      return __builtin_ctzll (bit);
    }
#endif
  for (; index > 0; index--)
    word &= word - 1;
  return __builtin_ctzll (word);
}

/* The line with `index` lines of the set before it. */
DCB_INLINE DcbLine
dcb_lines_nth (const DcbLines *lines, int index, int words)
{
  for (int i = 0; i / 2 < words; i += 2)
    {
      int across = __builtin_popcountll (lines->word[i]);
      int both = across + __builtin_popcountll (lines->word[i + 1]);

      if (index < both)
        {
          /* Without a branch, which would be mispredicted for every other random line. */
          guint64 down = -(guint64) (index >= across);

          return i * 64 + (int) (down & 64) +
                 dcb_word_nth ((lines->word[i] & ~down) | (lines->word[i + 1] & down), index - (across & (int) down));
        }
      index -= both;
    }
  return DCB_NO_LINE;
}

DCB_INLINE gboolean
dcb_boxes_has (const DcbBoxes *boxes, int box)
{
  return boxes->word[box >> 6] >> (box & 63) & 1;
}

DCB_INLINE void
dcb_boxes_add (DcbBoxes *boxes, int box)
{
  boxes->word[box >> 6] |= (guint64) 1 << (box & 63);
}

DCB_INLINE void
dcb_boxes_remove (DcbBoxes *boxes, int box)
{
  boxes->word[box >> 6] &= ~((guint64) 1 << (box & 63));
}

DCB_INLINE int
dcb_boxes_count (const DcbBoxes *boxes, int words)
{
  return dcb_bits_count (boxes->word, words);
}

#define DCB_FOR_EACH_BIT(bit, bits)                                                                                    \
  for (guint64 bit##_rest = (bits), bit; bit##_rest != 0 && (bit = __builtin_ctzll (bit##_rest), TRUE);                \
       bit##_rest &= bit##_rest - 1)

#define DCB_FOR_EACH_LINE(line, lines, words)                                                                          \
  for (DcbLine line = -1; (line = dcb_bits_next ((lines)->word, 2 * (words), line + 1)) >= 0;)

#define DCB_FOR_EACH_BOX(box, boxes, words)                                                                            \
  for (int box = -1; (box = dcb_bits_next ((boxes)->word, (words), box + 1)) >= 0;)
