/* What reading another program's file left out or is unsure of. Whoever shows a document must pass these on. */
#pragma once

#include "dcb-files.h"

/* A message, with its place, for each bad game of a Little Golem file that has good ones too. Never NULL. */
const GPtrArray *dcb_document_get_skipped (const DcbDocument *document);

/* Why the file may mean another game than the one that was read, without the file's name; or NULL. */
const char *dcb_document_get_doubt (const DcbDocument *document);

/* By its place in the file, from 1: skipped games count, and give their error. `name` starts any other error. */
DcbGame *dcb_document_find_game (const DcbDocument *document, int number, const char *name, GError **error);
