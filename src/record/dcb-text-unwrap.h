/* Tells a move list's headings apart, and joins those that a mail program has wrapped. */
#pragma once

#include "dcb-text-letter.h"

typedef enum
{
  DCB_ENTRY_NONE,         /* the headings have ended */
  DCB_ENTRY_HEADING,      /* whose key may be unknown */
  DCB_ENTRY_MORE,         /* a further line of the last heading's list */
  DCB_ENTRY_STRAY,        /* a line that is neither */
  DCB_ENTRY_RUN_TOGETHER, /* several headings on one line */
} DcbEntry;

typedef enum
{
  DCB_SEQUEL_UNKNOWN,
  DCB_SEQUEL_HEADING,
  DCB_SEQUEL_FIRST_MOVE,
  DCB_SEQUEL_OTHER,
} DcbSequel;

typedef struct
{
  const char *at; /* the first line that has not been read, and its number */
  int line;

  /* The last entry. */
  DcbLabel label;
  GString *value;
  int entry_line;

  /* Private. */
  const DcbLetter *letter;
  const char *written;  /* see dcb_find_written_headings() */
  int width;            /* of the widest heading that could have been wrapped */
  gboolean is_wrapped;  /* some line plainly carries on the one above */
  int wraps;            /* lines that have been searched for a sequel */
  DcbSequel sequel;     /* what comes after the lines below the last heading */
  const DcbKey *coming; /* if that is a heading */
  const char *slip;     /* the last line before it that looks like a mistyped heading */
} DcbUnwrapper;

void dcb_unwrapper_init (DcbUnwrapper *unwrapper, const DcbLetter *letter);
void dcb_unwrapper_clear (DcbUnwrapper *unwrapper);

/* `variant` is as the headings so far have made it. */
DcbEntry dcb_unwrapper_next (DcbUnwrapper *unwrapper, const DcbVariant *variant);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbUnwrapper, dcb_unwrapper_clear)
