/* Work on many games of the collection, off the main thread. A batch starts at once and keeps itself alive. One bad
 * game never stops the others, and what is done stays when it is stopped.
 *
 * Signal: "ended" (), never before the main loop has run. */
#pragma once

#include <gio/gio.h>

#include "dcb-analysis.h"

/* The files that an import looks for in a folder. */
#define DCB_GAME_SUFFIXES "txt pgn dbl dcbg dcbs"

typedef enum
{
  DCB_BATCH_IMPORT,
  DCB_BATCH_TAG,
  DCB_BATCH_ANALYSE
} DcbBatchKind;

#define DCB_TYPE_BATCH (dcb_batch_get_type ())
G_DECLARE_FINAL_TYPE (DcbBatch, dcb_batch, DCB, BATCH, GObject)

struct _DcbBatch
{
  GObject parent_instance;
  DcbBatchKind kind;
  gboolean ended;

  /* To be read once it has ended. */
  GPtrArray *changed;  /* of GFile */
  GPtrArray *skipped;  /* a translated message for each game or file that it could not deal with */
  GPtrArray *warnings; /* and for each file that it imported, but may have misread */
  int unneeded;        /* games that were imported, tagged or analysed already */

  /* Private. The numbers are atomic. */
  GCancellable *stop;
  int done, total;
  int thousandths; /* of the one in hand */
};

/* GFile, of which folders are searched; or DcbGame, which must not change meanwhile. Both keep the array. */
DcbBatch *dcb_batch_import_files (GPtrArray *files);
DcbBatch *dcb_batch_import_games (GPtrArray *games);

/* These take an array of GFile, and copy it. A game that is open is changed through its owner, and one that changes on
 * disk meanwhile is read again, so nobody's work is lost. The tags are as for dcb_tags_change(). */
DcbBatch *dcb_batch_tag (GPtrArray *files, const char *added, const char *removed);

/* Each game's main line, and its luck; unless `again`, only what it lacks. Hands are opened where they can be. */
DcbBatch *dcb_batch_analyse (GPtrArray *files, DcbAnalysisOptions options, gboolean again);

void dcb_batch_stop (DcbBatch *self);

/* Whether a batch is about to replace the file, so that what is read now will not last. */
gboolean dcb_batch_is_writing (GFile *file);

/* From 0 to 1; how many games or files are done; and in words, how far it has got or what came of it. */
double dcb_batch_fraction (DcbBatch *self);
int dcb_batch_count_done (DcbBatch *self);
char *dcb_batch_describe (DcbBatch *self);
