/* The writers behind dcb-export.h. */
#pragma once

#include <cairo.h>
#include <json-glib/json-glib.h>

#include "dcb-export-job.h"

GBytes *dcb_write_html (DcbExportJob *job, GError **error);
GBytes *dcb_write_pdf (DcbExportJob *job, GError **error);
GBytes *dcb_write_png (DcbExportJob *job, GError **error);
GBytes *dcb_write_svg (DcbExportJob *job, GError **error);

/* For cairo's streams: appends to a GByteArray. */
cairo_status_t dcb_stream_to_array (void *array, const unsigned char *data, unsigned int length);

/* Finishes and frees a surface that streams to the array, and takes the array. */
GBytes *dcb_finish_surface (cairo_surface_t *surface, GByteArray *array, GError **error);

/* For the web page's data. The first takes the text, and leaves the member out when there is none. */
void dcb_json_take_text (JsonObject *object, const char *key, char *text);
JsonArray *dcb_json_add_array (JsonObject *object, const char *key);
JsonObject *dcb_json_make_analysis (const DcbExportJob *job, const DcbExportChapter *chapter);

/* A chapter's data, safe to stand in a script element. */
void dcb_html_append_chapter (GString *out, DcbExportJob *job, const DcbExportChapter *chapter);

/* Takes the object. With no "<" left in it, no text can end the script element. */
void dcb_html_append_json (GString *out, JsonObject *object);
