#include "dcb-book-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-book-parts.h"
#include "dcb-chapter-row.h"
#include "dcb-compat.h"
#include "dcb-go.h"
#include "dcb-menus.h"
#include "dcb-paged-list.h"
#include "dcb-saver.h"
#include "dcb-sharing.h"
#include "dcb-window.h"

enum
{
  NARROW_BELOW = 560,
  GRAND_FROM = 1500,
  LONGEST_DESCRIPTION = 2000, /* characters; the rest is in the form and in exports */
  FOCUSED = -1                /* for a chapter's index */
};

struct _DcbBookPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkLabel *heading, *description;
  GtkWidget *solve_button, *add_button, *export_button, *worksheet_button, *empty;
  DcbPagedList *list;

  guint edition;
  guint listed; /* how many chapters were, so that new ones can be shown */
  int current;  /* the chapter that was last opened or changed */
};

G_DEFINE_FINAL_TYPE (DcbBookPage, dcb_book_page, DCB_TYPE_PAGE)

static const DcbBook *
book_of (DcbBookPage *self)
{
  return dcb_open_book_get_book (DCB_BOOK_OF (self));
}

static void
show_cover (DcbBookPage *self)
{
  const DcbBook *book = book_of (self);
  g_autofree char *title = g_strdelimit (g_strdup (dcb_book_display_title (book)), "\r\n", ' ');
  g_autofree char *summary = dcb_book_summarise (book);
  g_autofree char *subtitle = g_strjoin (
      " · ", summary, dcb_open_file_is_unsaved (DCB_OPEN_FILE (DCB_BOOK_OF (self))) ? _ ("Not saved") : NULL, NULL);
  g_autofree char *description =
      g_utf8_substring (book->description, 0, MIN (g_utf8_strlen (book->description, -1), LONGEST_DESCRIPTION));

  dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, _ ("Study"));
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_label_set_text (self->heading, title);
  gtk_label_set_text (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->description), *description != '\0');
}

static int
focused_chapter (DcbBookPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, DCB_TYPE_CHAPTER_ROW) : NULL;

  return row != NULL ? dcb_chapter_row_get_index (DCB_CHAPTER_ROW (row)) : -1;
}

/* Once it has a place, which it has not when it takes the focus. */
static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *scrolled = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  double scrolled_by = gtk_adjustment_get_value (down);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0 || !gtk_widget_compute_bounds (row, scrolled, &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page (down, scrolled_by + bounds.origin.y, scrolled_by + bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

/* Every row is made anew, so the focus goes to that of the current chapter. */
static void
show_chapters (DcbBookPage *self, gboolean take_focus)
{
  GPtrArray *games = book_of (self)->chapters;
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *row;

  take_focus |= focused_chapter (self) >= 0 || games->len != self->listed;
  if (games->len > self->listed && self->edition > 0)
    self->current = (int) games->len - 1;
  self->current = CLAMP (self->current, 0, MAX ((int) games->len - 1, 0));
  self->listed = games->len;
  self->edition++;
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (
        entries, g_memdup2 (&(DcbChapterEntry){ games->pdata[i], (int) i, self->edition }, sizeof (DcbChapterEntry)));
  row = dcb_paged_list_show_at (self->list, entries, self->current);
  gtk_widget_set_visible (self->empty, games->len == 0);
  if (take_focus)
    gtk_widget_grab_focus (row != NULL ? row : self->add_button);
  if (take_focus && row != NULL)
    gtk_widget_add_tick_callback (row, scroll_to_row, NULL, NULL);
}

static void
refresh (DcbBookPage *self, gboolean take_focus)
{
  DcbPage *page = DCB_PAGE (self);
  gboolean has_puzzles = dcb_book_count_puzzles (book_of (self)) > 0;

  show_cover (self);
  dcb_page_enable (page, "book.undo", dcb_open_book_can_travel (DCB_BOOK_OF (self), FALSE));
  dcb_page_enable (page, "book.redo", dcb_open_book_can_travel (DCB_BOOK_OF (self), TRUE));
  dcb_page_offer (page, "book.solve", self->solve_button, has_puzzles);
  dcb_page_offer (page, "book.worksheet", self->worksheet_button, has_puzzles);
  dcb_page_offer (page, "book.export", self->export_button, book_of (self)->chapters->len > 0);
  show_chapters (self, take_focus);
}

static void
on_changed (DcbBookPage *self)
{
  if (dcb_page_is_shown (DCB_PAGE (self)))
    refresh (self, FALSE);
}

/* Makes the chapter of an action the current one, and returns it; NULL if there is none. */
static DcbOpenGame *
choose (DcbBookPage *self, int index)
{
  index = index == FOCUSED ? focused_chapter (self) : index;
  self->current = index >= 0 ? index : self->current;
  return dcb_open_book_chapter (DCB_BOOK_OF (self), index);
}

static void
on_row_activated (DcbBookPage *self, DcbChapterRow *row)
{
  DcbOpenGame *chapter = choose (self, dcb_chapter_row_get_index (row));

  dcb_go_with_open_game (GTK_WIDGET (self),
                         dcb_game_is_puzzle (dcb_open_game_get_game (chapter)) ? "go.solve" : "go.review", chapter);
}

static void
review (DcbBookPage *self, int index)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.review", choose (self, index));
}

static void
rename_chapter (DcbBookPage *self, int index)
{
  if (choose (self, index) != NULL)
    dcb_form_chapter (DCB_PAGE (self), self->current);
}

static void
shift (DcbBookPage *self, int index, int by)
{
  g_autofree char *words = NULL;

  if (choose (self, index) == NULL || dcb_open_book_chapter (DCB_BOOK_OF (self), self->current + by) == NULL)
    return;
  self->current += by;
  dcb_open_book_move (DCB_BOOK_OF (self), self->current - by, self->current);
  words = g_strdup_printf (_ ("Chapter %d of %d"), self->current + 1, (int) self->listed);
  dcb_announce (GTK_WIDGET (self), words);
}

static void
move_up (DcbBookPage *self, int index)
{
  shift (self, index, -1);
}

static void
move_down (DcbBookPage *self, int index)
{
  shift (self, index, 1);
}

static void
remove_chapter (DcbBookPage *self, int index, GError **error)
{
  if (choose (self, index) != NULL && dcb_open_book_remove (DCB_BOOK_OF (self), self->current, error))
    dcb_window_toast (GTK_WIDGET (self), _ ("Chapter removed. Undo brings it back."));
}

static void
travel (DcbBookPage *self, int forward, GError **error)
{
  dcb_open_book_travel (DCB_BOOK_OF (self), forward, error);
}

static void
solve (DcbBookPage *self)
{
  dcb_go_with_open_file (GTK_WIDGET (self), "go.solve", DCB_OPEN_FILE (DCB_BOOK_OF (self)));
}

static void
share (DcbBookPage *self, int worksheet)
{
  dcb_share_book (GTK_WIDGET (self), dcb_book_copy (book_of (self)), worksheet);
}

static gboolean
take_file (DcbPage *page, GFile *file)
{
  dcb_book_take_file (GTK_WIDGET (page), file);
  return TRUE;
}

static void
add_files (DcbBookPage *self)
{
  dcb_choose_files_to_open (GTK_WIDGET (self), _ ("Add to a Study"), _ ("Games"), "dcbg dcbs txt dbl",
                            dcb_book_take_file);
}

static void
add_collected (DcbBookPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "go.collection", NULL);
}

static gboolean
take_position (GtkWidget *page, const DcbGame *game, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);
  g_autofree char *title = g_strdup_printf (_ ("Position %u"), book_of (DCB_BOOK_PAGE (page))->chapters->len + 1);

  g_ptr_array_add (games, dcb_game_copy (game));
  if (*game->details[DCB_DETAIL_TITLE] == '\0')
    dcb_game_set_detail (games->pdata[0], DCB_DETAIL_TITLE, title, NULL);
  return dcb_open_book_insert (DCB_BOOK_OF (page), G_MAXUINT, games, error);
}

static void
add_position (DcbBookPage *self)
{
  dcb_go_for_position (GTK_WIDGET (self), take_position);
}

static const DcbAction actions[] = {
  { "book.undo", "<Control>z", G_CALLBACK (travel), FALSE },
  { "book.redo", "<Control><Shift>z|<Control>y", G_CALLBACK (travel), TRUE },
  { "book.save", "<Control>s", G_CALLBACK (dcb_page_save_game) },
  { "book.save-as", "<Control><Shift>s", G_CALLBACK (dcb_page_save_game_as) },
  { "book.details", "<Control>i", G_CALLBACK (dcb_form_book_details) },
  { "book.solve", NULL, G_CALLBACK (solve) },
  { "book.export", "<Control>e", G_CALLBACK (share), FALSE },
  { "book.worksheet", NULL, G_CALLBACK (share), TRUE },
  { "book.add-files", NULL, G_CALLBACK (add_files) },
  { "book.add-collected", NULL, G_CALLBACK (add_collected) },
  { "book.add-position", NULL, G_CALLBACK (add_position) },
  { "book.paste", "<Control>v", G_CALLBACK (dcb_book_take_clipboard) },
  { "book.review", NULL, G_CALLBACK (review), 0, DCB_ACTION_NUMBERED },
  { "book.rename", NULL, G_CALLBACK (rename_chapter), 0, DCB_ACTION_NUMBERED },
  { "book.up", NULL, G_CALLBACK (move_up), 0, DCB_ACTION_NUMBERED },
  { "book.down", NULL, G_CALLBACK (move_down), 0, DCB_ACTION_NUMBERED },
  { "book.remove", NULL, G_CALLBACK (remove_chapter), 0, DCB_ACTION_NUMBERED },
  { "book.rename-focused", "F2", G_CALLBACK (rename_chapter), FOCUSED },
  { "book.focused-up", "<Alt>Up", G_CALLBACK (move_up), FOCUSED },
  { "book.focused-down", "<Alt>Down", G_CALLBACK (move_down), FOCUSED },
  { "book.remove-focused", "Delete", G_CALLBACK (remove_chapter), FOCUSED },
  { NULL },
};

DcbPage *
dcb_book_page_new (DcbOpenBook *book)
{
  DcbBookPage *self = g_object_new (DCB_TYPE_BOOK_PAGE, NULL);

  dcb_page_set_open_file (DCB_PAGE (self), DCB_OPEN_FILE (book));
  g_signal_connect_object (book, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return DCB_PAGE (self);
}

static void
dcb_book_page_shown (DcbPage *page)
{
  refresh (DCB_BOOK_PAGE (page), TRUE);
}

static void
dcb_book_page_class_init (DcbBookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  page_class->help_topic = "studies";
  page_class->narrow_below = NARROW_BELOW;
  page_class->grand_from = GRAND_FROM;
  page_class->shown = dcb_book_page_shown;
  page_class->take_file = take_file;
  g_type_ensure (DCB_TYPE_PAGED_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/book/dcb-book-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, description);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, worksheet_button);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, empty);
  gtk_widget_class_bind_template_child (widget_class, DcbBookPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
dcb_book_page_init (DcbBookPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_paged_list_set_rows (self->list, dcb_chapter_row_new, dcb_chapter_entry_equal);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
}
