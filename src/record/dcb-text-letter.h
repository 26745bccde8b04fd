/* Finds a move list in the message around it: the greeting, quotation marks, fences and signature. Whatever could be a
 * mistyped part of the list is left in it, for the reader to refuse. */
#pragma once

#include "dcb-text-lines.h"

/* How far anything is looked for that only a message has, which bounds the work on a hostile file. */
enum
{
  DCB_MOST_LETTER_LINES = 100000
};

typedef struct
{
  char *text;            /* from the list's first line on, less the marks of quotation */
  int first_line;        /* the number of that line in the message */
  gboolean has_greeting; /* more than white space stood before it */
  GByteArray *margins;   /* how many characters each line has lost, if the list was quoted */
} DcbLetter;

void dcb_letter_open (DcbLetter *letter, const char *message);
void dcb_letter_clear (DcbLetter *letter);
int dcb_letter_margin (const DcbLetter *letter, int line);

/* The text from `at`, which starts that line, up to any signature. Outside comments its characters are plain. */
char *dcb_letter_take_moves (const DcbLetter *letter, const char *at, int line, const DcbVariant *variant);

/* From a comment's brace to past its end, counting the lines. */
const char *dcb_skip_comment (const char *at, int *line);

/* If the paragraph has the headings that the program always writes, a line up to which it is surely headings. */
const char *dcb_find_written_headings (const char *paragraph);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbLetter, dcb_letter_clear)
