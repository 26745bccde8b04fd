/* What the lab's commands share: their options, progress and reports. */
#pragma once

#include <glib/gi18n.h>

#include "dcb-command.h"
#include "dcb-overwrite.h"
#include "dcb-report.h"

typedef struct
{
  char *games, *seed, *threads, *level;
  char **reports;
  char *charts;
} DcbLabFlags;

extern DcbLabFlags dcb_lab_flags;

/* clang-format off */
#define DCB_LAB_RUN_OPTIONS \
  { "games", 0, 0, G_OPTION_ARG_STRING, &dcb_lab_flags.games, N_("How many games to play"), "N" }, \
  { "seed", 0, 0, G_OPTION_ARG_STRING, &dcb_lab_flags.seed, N_("Which games to play; the default is 1"), "N" }, \
  { "threads", 0, 0, G_OPTION_ARG_STRING, &dcb_lab_flags.threads, N_("The default is one for each core"), "N" }
#define DCB_LAB_LEVEL_OPTION \
  { "player", 0, 0, G_OPTION_ARG_STRING, &dcb_lab_flags.level, N_("The level that plays; the default is medium"), N_("NAME") }
#define DCB_LAB_REPORT_OPTIONS \
  { "report", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &dcb_lab_flags.reports, N_("Write a .html, .csv, .json or .txt report too"), N_("FILE") }, \
  { "charts", 0, 0, G_OPTION_ARG_FILENAME, &dcb_lab_flags.charts, N_("Write each chart into this folder, as SVG"), N_("FOLDER") }, \
  DCB_FORCE_OPTION
/* clang-format on */

typedef struct
{
  gint64 games;
  guint64 seed;
  DcbLevel level;
  DcbWork work; /* stops at Ctrl-C, and shows progress */
} DcbLabRun;

/* Reads the flags. A report that could not be written is refused here, before any work is done. */
gboolean dcb_lab_begin (DcbLabRun *run, gint64 default_games, GError **error);

/* Prints the report, as text or by ending `json`, and writes the files that were asked for. Fails after Ctrl-C. */
gboolean dcb_lab_finish (const DcbReport *report, JsonBuilder *json, GError **error);

/* --set changes what a variant's name stands for: these rules' name says so. */
DcbRules *dcb_lab_named_rules (const DcbCall *call);
