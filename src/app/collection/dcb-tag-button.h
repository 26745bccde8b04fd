/* A menu of the collection's tags, which puts the chosen one into a search field. It hides while there are none. */
#pragma once

#include <adwaita.h>

#define DCB_TYPE_TAG_BUTTON (dcb_tag_button_get_type ())
G_DECLARE_FINAL_TYPE (DcbTagButton, dcb_tag_button, DCB, TAG_BUTTON, AdwBin)

/* The tags of the DcbCollected. The field must live as long as the button. */
void dcb_tag_button_show (DcbTagButton *self, GPtrArray *entries, GtkEditable *search);

/* A tag cut to a length that suits a menu or a form. */
char *dcb_tag_shorten (const char *tag);
