/* An export under way: its games as the options leave them, and how far it has come. */
#pragma once

#include "dcb-export.h"
#include "dcb-overlay.h"
#include "dcb-turns.h"
#include "dcb-view.h"

typedef struct
{
  const DcbGame *game;
  int eyes; /* through which its hands are shown */

  /* Only in a web page or a PDF. */
  char *title;
  const DcbNode *posed; /* a puzzle's position, after which the main line is its answer; otherwise NULL */
  char *goal;
  char *other_answers;     /* or NULL */
  const DcbTurnRow *turns; /* in a puzzle, those of the answer */
  int n_turns;

  /* Private. */
  DcbGame *copy;
  DcbReading *reading;
} DcbExportChapter;

struct DcbExportJob
{
  const DcbExportOptions *options;
  const DcbBook *book; /* NULL for a game by itself. Its games are to be taken from `chapters`. */
  DcbExportChapter *chapters;
  int n_chapters, n_puzzles;

  /* Private. */
  double from, until;
  gint64 steps, done;
};

/* It borrows the games, and has fewer chapters if it is stopped meanwhile. */
DcbExportJob *dcb_export_job_new (const DcbBook *book, const DcbGame *const *games, int count,
                                  const DcbExportFormat *format, const DcbExportOptions *options);
void dcb_export_job_free (DcbExportJob *job);

/* Begins a stage of that many steps, which takes that part of the time that is left. */
void dcb_export_job_plan (DcbExportJob *job, gint64 steps, double part);

/* Takes a step. FALSE once the export is stopped: a writer then returns whatever it has, and that is dropped. */
gboolean dcb_export_job_step (DcbExportJob *job);
gboolean dcb_export_job_is_stopped (const DcbExportJob *job);

/* The node's drawings, and the overlays that the options ask for. */
void dcb_export_job_overlay (const DcbExportJob *job, const DcbNode *node, DcbOverlay *overlay);

/* The moves that get a diagram of their choice, as DcbNode. */
GPtrArray *dcb_export_job_turning_points (const DcbExportJob *job, const DcbExportChapter *chapter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbExportJob, dcb_export_job_free)
