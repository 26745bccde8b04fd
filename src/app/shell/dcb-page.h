/* One screen of a window, with its own AdwHeaderBar. A window keeps a stack of them and shows the top one.
 * A header bar starts with a button for "win.back" (Alt+Left), and its menu is dcb_menu_button_offer_main()'s. */
#pragma once

#include <adwaita.h>

#include "dcb-open-file.h"

#define DCB_TYPE_PAGE (dcb_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbPage, dcb_page, DCB, PAGE, AdwBin)

/* Every member may be NULL. */
struct _DcbPageClass
{
  AdwBinClass parent_class;

  const char *help_topic; /* the help page that F1 opens */

  /* In pixels, for text of the usual size; 0 for never. The page is narrow below the first width, and wherever its
   * usual layout does not fit. From the second on it is grand, if it is tall enough too. */
  int narrow_below, grand_from;

  /* The page has come to the top, for the first time or again: refresh it and set the focus. */
  void (*shown) (DcbPage *page);

  /* Another page covers it, or it is about to go. */
  void (*hidden) (DcbPage *page);

  /* It is about to go, or the program is: take what is half typed. */
  void (*finish_input) (DcbPage *page);

  /* It has gone: cancel tasks and remove timers. */
  void (*closed) (DcbPage *page);

  /* Says why something cannot be done; by default in a toast. `action`, which asked for it, may be NULL. */
  void (*refuse) (DcbPage *page, const GError *error, const char *action, GVariant *parameter);

  /* Returns TRUE if the page dealt with a dropped file, which is otherwise opened. */
  gboolean (*take_file) (DcbPage *page, GFile *file);
};

/* Also the window's title, and what a screen reader calls the page. */
void dcb_page_set_title (DcbPage *page, const char *title);
const char *dcb_page_get_title (DcbPage *page);

/* A narrow page must fit 360 pixels. It has the CSS class "narrow", and the property "narrow", which layouts bind to.
 * A grand one has the class "grand", which enlarges its text and so its pictures; where there is room for two of
 * it each way, it is drawn at twice the size. */
gboolean dcb_page_is_narrow (DcbPage *page);

/* Whether it is the top page of a window. */
gboolean dcb_page_is_shown (DcbPage *page);

void dcb_page_refuse (DcbPage *page, const GError *error, const char *action, GVariant *parameter);

/* The page holds the document until it closes, and shows its troubles. */
void dcb_page_set_open_file (DcbPage *page, DcbOpenFile *open);
DcbOpenFile *dcb_page_get_open_file (DcbPage *page);

/* For the window. FALSE if the page's latest work is not safe on disk. */
gboolean dcb_page_flush (DcbPage *page, GError **error);
void dcb_page_close (DcbPage *page);

/* For the window, as it covers the page and uncovers it. */
void dcb_page_remember_focus (DcbPage *page);
void dcb_page_restore_focus (DcbPage *page);

/* Works while the page is on top, unless the focused widget uses the key. The trigger is like "<Control>s|F2", and the
 * action one that the page has installed. */
void dcb_page_add_shortcut (DcbPage *page, const char *trigger, const char *action);

/* A banner's second line, which also says why a move is refused: a toast would cover the buttons below the board. */
void dcb_page_show_detail (GtkLabel *detail, const char *text);
void dcb_page_show_refusal (GtkLabel *detail, const char *reason);
