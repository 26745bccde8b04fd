/* A game's tags, which its DCB_DETAIL_TAGS lists with commas between. */
#pragma once

#include <glib.h>

/* Each once, with no space round it and no # before it. */
GStrv dcb_tags_split (const char *text);

/* What makes two tags the same, and follows the # in a search: "club-night" for "Club Night". */
char *dcb_tag_key (const char *tag);

/* The list with some more and some fewer; all three are as dcb_tags_split() takes them. NULL if nothing changes. */
char *dcb_tags_change (const char *text, const char *added, const char *removed);
