/* What a list shows of the stored drafts. It is small enough to keep for thousands, which whole drafts are not. */
#pragma once

#include "dcb-draft.h"

/* dcb_draft_named() gives the draft itself. */
typedef struct
{
  DcbDraftKind kind;
  char *id;
  char *title; /* this and the summary may be NULL */
  char *summary;
  gint64 modified;
  gboolean interrupted;
} DcbDraftEntry;

/* Of DcbDraftEntry: those that are not open, newest first. It blocks, and works on any thread. */
GPtrArray *dcb_draft_index (void);

/* Whether a list would show the two alike, and for the same draft. */
gboolean dcb_draft_entry_equal (gconstpointer a, gconstpointer b);
