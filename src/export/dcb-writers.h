/* The writers behind dcb-export.h. */
#pragma once

#include <cairo.h>
#include <json-glib/json-glib.h>

#include "dcb-export.h"

GBytes *dcb_write_html (const DcbGame *game, const DcbExportOptions *options, GError **error);
GBytes *dcb_write_pdf (const DcbGame *game, const DcbExportOptions *options, GError **error);
GBytes *dcb_write_png (const DcbGame *game, const DcbExportOptions *options, GError **error);
GBytes *dcb_write_svg (const DcbGame *game, const DcbExportOptions *options, GError **error);

/* For cairo's streams: appends to a GByteArray. */
cairo_status_t dcb_stream_to_array (void *array, const unsigned char *data, unsigned int length);

/* Finishes and frees a surface that streams to the array, and takes the array. */
GBytes *dcb_finish_surface (cairo_surface_t *surface, GByteArray *array, GError **error);

/* The players, the variant, the event and the date, on one line. */
char *dcb_describe_occasion (const DcbGame *game);

/* For the web page's data. The first takes the text, and leaves the member out when there is none. */
void dcb_json_take_text (JsonObject *object, const char *key, char *text);
JsonArray *dcb_json_add_array (JsonObject *object, const char *key);
JsonObject *dcb_json_make_analysis (const DcbGame *game);
