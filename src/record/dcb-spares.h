/* Copies that outlast a power cut, of files that are replaced without waiting for the disk. A thread of their own
 * writes and syncs them, at most once a second, so a spare is always whole but may be a moment old. Any thread may
 * call these. */
#pragma once

#include <glib.h>

/* Neither waits for the disk. A failure leaves the spare that there was. `name` is a file name. */
void dcb_spare_keep (const char *name, GBytes *content);
void dcb_spare_drop (const char *name);

/* NULL if there is none. */
GBytes *dcb_spare_read (const char *name);

/* Waits until the disk has all that was asked for. */
void dcb_spares_settle (void);
