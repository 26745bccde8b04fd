/* All that a list needs of a game, in a form that can be cached: an entry is always made from one of these. It holds
 * translated text and plain structures, so it suits only the program and the language that made it. */
#pragma once

#include "dcb-collection.h"

/* The variant's file, the end, the title, variant, result, date, event and tags, the players, the comments, and the
 * scout's bytes. */
#define DCB_DIGEST_TYPE "(ayayssssssa(smsi)a(iis)ay)"

/* Not floating. It may rename the game's computers. The scout may be NULL. */
GVariant *dcb_digest_new (DcbGame *game, DcbScout scout);
gboolean dcb_digest_is_scouted (GVariant *digest);

/* Most games are played under a few variants, and rules are large, so the entries of one list share them. */
GHashTable *dcb_shared_rules_new (void);

/* With a NULL digest, that of a broken file. Returns NULL if the digest is no use. */
DcbCollected *dcb_collected_new (GFile *file, gint64 modified, GVariant *digest, const char *error,
                                 GHashTable *shared_rules);
void dcb_collected_free (DcbCollected *entry);
