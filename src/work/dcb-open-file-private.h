/* What an open file shares with its saves. */
#pragma once

#include "dcb-open-file.h"

typedef struct
{
  DcbOpenFile *whole; /* weak: the document that it is a part of, which has all that follows but the id */
  GFile *file;
  char *etag;
  GBytes *saved; /* the content as it was opened or last saved; NULL before the first touch, and after resuming */
  DcbDraft *draft;
  GQueue saves; /* of Save; the first is running */
  int holders;
  gboolean touched, closed, large;
  gboolean unsaved;
  gboolean told; /* that the draft cannot be written */
  guint store_timer;
} DcbOpenFilePrivate;

DcbOpenFilePrivate *dcb_open_file_private (DcbOpenFile *self);

#define PRIVATE(self) dcb_open_file_private (self)
