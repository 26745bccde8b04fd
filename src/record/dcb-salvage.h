/* Reading as much of a file as can be read. */
#pragma once

#include "dcb-files.h"

/* As dcb_document_load(), but a bad game in a Little Golem file only adds its message to `skipped`, an array of
 * strings. The document may then have no games. */
DcbDocument *dcb_document_salvage (GFile *file, GPtrArray *skipped, GError **error);
