/* What a command of dcb-cli is, and the help that it gets. Each has a file, and a line in dcb-commands.h. */
#pragma once

#include <json-glib/json-glib.h>

#include "dcb-files.h"

typedef struct
{
  char **files; /* the arguments that are not options */
  int n_files;
  gboolean json;
  const DcbRules *rules;    /* from --variant and --set, for a command that takes them */
  gboolean variant_given;   /* either of those was used */
  gboolean variant_changed; /* --set was */
} DcbCall;

enum
{
  DCB_TAKES_JSON = 1 << 0,
  DCB_TAKES_VARIANT = 1 << 1,
  DCB_TAKES_INTERRUPT = 1 << 2, /* the first Ctrl-C only sets dcb_cli_interrupted */
  DCB_TAKES_EXPORT = 1 << 3,    /* the flags of dcb-export-flags.h */
};

typedef struct
{
  const char *name;
  const char *arguments; /* untranslated, like the summary: "GAME OUT" */
  const char *summary;
  int least_files, most_files;
  guint takes;
  const GOptionEntry *options; /* its own; may be NULL */

  /* FALSE exits with 2 after dcb_cli_wrong_call(), and otherwise with 1. The error, if one is set, is printed. */
  gboolean (*run) (const DcbCall *call, GError **error);
} DcbCommand;

/* Read it with g_atomic_int_get(), or hand its address to the engine as a stop flag. */
extern int dcb_cli_interrupted;

/* Sets the error and returns FALSE. */
gboolean dcb_cli_wrong_call (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For options taken as G_OPTION_ARG_STRING. A NULL text leaves the value alone; a bad one is a wrong call. */
gboolean dcb_cli_parse_int (const char *option, const char *text, int least, int most, int *value, GError **error);
gboolean dcb_cli_parse_seed (const char *text, guint64 *seed, GError **error);
gboolean dcb_cli_parse_seconds (const char *option, const char *text, double *seconds, GError **error);

GBytes *dcb_cli_read (const char *path, GError **error);
DcbDocument *dcb_cli_load (const char *path, GError **error);

/* The same, but leaves the caveats (dcb-caveats.h) to the caller. */
DcbDocument *dcb_cli_load_quietly (const char *path, GError **error);

/* These take the first game, or its variant, and warn if the file holds more. `target` is where the game will be
 * written, which must not lose the others. The document may be NULL, with the error set. */
DcbGame *dcb_cli_load_game (const char *path, GError **error);
DcbGame *dcb_cli_take_game (DcbDocument *document, const char *path, const char *target, GError **error);
DcbVariant *dcb_cli_find_variant (const char *name, GError **error);

/* Before long work, so that its result is not lost to a slip in the path. */
gboolean dcb_cli_check_folder (const char *path, GError **error);

/* Replaces the file whole or not at all. */
gboolean dcb_cli_save (const char *path, GBytes *bytes, GError **error);

/* A builder with the result's object begun; dcb_cli_json_print() ends it, prints it and frees the builder. */
JsonBuilder *dcb_cli_json_begin (void);
void dcb_cli_json_print (JsonBuilder *json);
void dcb_cli_json_int (JsonBuilder *json, const char *key, gint64 value);
void dcb_cli_json_double (JsonBuilder *json, const char *key, double value);
void dcb_cli_json_boolean (JsonBuilder *json, const char *key, gboolean value);
void dcb_cli_json_string (JsonBuilder *json, const char *key, const char *value);

/* Close it with json_builder_end_array(). */
void dcb_cli_json_array (JsonBuilder *json, const char *key);

/* Rewrites one line of standard error, if that is a terminal, at most ten times a second. Works on any thread. Clear
 * it before printing results. */
void dcb_cli_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void dcb_cli_progress_clear (void);
