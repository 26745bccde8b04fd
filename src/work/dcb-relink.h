/* Unsaved work follows its file to the new address that the document portal gives it after a logout. */
#pragma once

#include "dcb-open-file.h"

/* `file` has just been read, with that etag. Drafts of the same content move to it: those on `former`, which the user
 * has chosen it for and may be NULL, and those on a lapsed file of its name. The first blocks, and works on any thread;
 * the second does the same for open documents. */
void dcb_relink_drafts (GFile *file, const char *etag, GFile *former);
void dcb_relink_open_files (GFile *file, const char *etag, GFile *former);

/* Makes this the document's file. The etag stays, so a save still notices if it holds anything else. */
void dcb_open_file_relink (DcbOpenFile *self, GFile *file);
