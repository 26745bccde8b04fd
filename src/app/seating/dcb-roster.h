/* The people who have played here, and how they and the computers have done. */
#pragma once

#include "dcb-collection.h"

typedef struct DcbRoster DcbRoster;

/* Keeps a name, even if its owner never finishes a game. */
void dcb_roster_remember (GSettings *preferences, const char *person);
void dcb_roster_forget (GSettings *preferences, const char *person);

/* From the finished games of the collection. It reads them all: for a worker thread. Cancelling leaves it short. */
DcbRoster *dcb_roster_read (GCancellable *cancellable);
void dcb_roster_free (DcbRoster *roster);

/* The remembered names, then those of the collection, each the latest first. The roster may be NULL. */
GStrv dcb_roster_list_people (const DcbRoster *roster, GSettings *preferences);

/* That of a DcbLevel, or with DCB_PERSON that of the person. */
DcbRecord dcb_roster_record (const DcbRoster *roster, const char *person, int level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbRoster, dcb_roster_free)
