/* Files that the document portal lends to a sandbox, as RUNTIME/doc/ID/NAME. Such an address means nothing to the user,
 * and that of a file which was double-clicked or dropped lapses at logout. */
#pragma once

#include <gio/gio.h>

/* These two go by the address alone. The name is what follows the ID; NULL unless the file is lent. */
gboolean dcb_file_is_lent (GFile *file);
char *dcb_file_get_lent_name (GFile *file);

/* Whether it was lent, and the portal no longer knows it. The file itself may well be there. */
gboolean dcb_file_has_lapsed (GFile *file);

/* Whether `former` has lapsed, and `file` is lent under the same name. */
gboolean dcb_file_may_succeed (GFile *file, GFile *former);

/* Where a lent file really is, for showing and comparing only. NULL if the portal does not tell, as before 1.19. */
char *dcb_file_get_host_path (GFile *file);

/* Fails for a file that has lapsed. dcb_file_read() and dcb_file_write() give the same error. */
gboolean dcb_file_check_not_lapsed (GFile *file, GError **error);
gboolean dcb_error_is_lapse (const GError *error);

/* GIO's messages quote the path: this puts a lent file's label in its place. */
void dcb_error_relabel (GError *error, GFile *file);
