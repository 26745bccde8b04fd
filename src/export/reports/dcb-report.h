/* The lab's results as a document: sentences, tables and charts, which can be written in any of four forms. */
#pragma once

#include <json-glib/json-glib.h>

#include "dcb-assessment.h"
#include "dcb-lab-charts.h"
#include "dcb-tune.h"

/* Ids go into CSV and JSON; labels are translated. */
typedef struct
{
  char *id, *label;
  char *players;   /* who produced the row, as --players takes them; NULL for the report's */
  char *note;      /* why it has no figures; may be NULL */
  GArray *figures; /* of DcbFigure, by column */
} DcbReportRow;

typedef struct
{
  const char *id; /* static, as are the title and the columns' ids */
  const char *title;
  GPtrArray *column_ids, *column_labels;
  GPtrArray *rows; /* of DcbReportRow */
} DcbReportTable;

typedef struct
{
  char *id;
  DcbChart *chart;
  char *caption;
} DcbReportChart;

typedef struct
{
  char *title;
  char *variant;        /* its name */
  char *players;        /* as --players takes them */
  GPtrArray *sentences; /* of char *, each a headline and perhaps a newline and more */
  GPtrArray *tables;    /* of DcbReportTable */
  GPtrArray *charts;    /* of DcbReportChart */
  JsonObject *more;     /* further members of its JSON */
  const char *outcome;  /* a tuning's id; otherwise NULL, as are the changes */
  GPtrArray *changes;   /* of DcbChange */
} DcbReport;

/* `other` may be NULL. */
DcbReport *dcb_report_trial (const DcbTrial *trial);
DcbReport *dcb_report_assessment (const DcbAssessment *assessment, const DcbBalance *other);
DcbReport *dcb_report_sweep (const DcbSweep *sweep);
DcbReport *dcb_report_tuning (const DcbTuning *tuning);
void dcb_report_free (DcbReport *report);

/* For a terminal; for a spreadsheet, a figure a row; and one page that needs no other file. */
char *dcb_report_to_text (const DcbReport *report);
char *dcb_report_to_csv (const DcbReport *report);
char *dcb_report_to_html (const DcbReport *report);

/* Adds "variant", "players" and "figures" to an object that has been begun. */
void dcb_report_add_json (const DcbReport *report, JsonBuilder *json);

/* In the form that the name's extension asks for: .html, .csv, .json or .txt. With a NULL report it only checks the
 * name, and returns empty bytes. */
GBytes *dcb_report_write (const DcbReport *report, const char *name, GError **error);

GBytes *dcb_chart_to_svg (const DcbChart *chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbReport, dcb_report_free)
