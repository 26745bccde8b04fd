/* A draft's spare, by the draft's id, whatever its kind. It holds the notes, a zero byte and the content. */
#pragma once

#include <glib.h>

void dcb_draft_spare_keep (const char *id, const char *notes, GBytes *content);
void dcb_draft_spare_drop (const char *id);

/* Replaces the notes with the spare's, if there is one. */
void dcb_draft_spare_load_notes (const char *id, GKeyFile *notes);

/* For a draft that has just been read: NULL, or the spare's content if a power cut has damaged this. The spare's notes
 * then come with it, since the newer ones may tell of moves that it lacks. */
GBytes *dcb_draft_spare_recover (const char *id, GKeyFile *notes, GBytes *content);
