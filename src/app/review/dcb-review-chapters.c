/* The game as a part of a study, or as a puzzle: the bar between chapters, and the commands that make either. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-book-choice.h"
#include "dcb-go.h"
#include "dcb-puzzle-form.h"

struct _DcbReviewChapters
{
  DcbReviewPart parent_instance;
  GtkLabel *place;
  GtkWidget *previous_button, *next_button, *solve_button;
};

G_DEFINE_FINAL_TYPE (DcbReviewChapters, dcb_review_chapters, DCB_TYPE_REVIEW_PART)

static DcbOpenGame *
neighbour (DcbReviewChapters *self, int by)
{
  DcbOpenGame *open = DCB_STUDY_OF (self)->open;
  DcbOpenBook *book = dcb_open_book_of (open);

  return book != NULL ? dcb_open_book_chapter (book, dcb_open_book_find (book, open) + by) : NULL;
}

static char *
describe_place (DcbStudy *study)
{
  DcbOpenBook *open = dcb_open_book_of (study->open);
  const DcbBook *book = open != NULL ? dcb_open_book_get_book (open) : NULL;
  g_autofree char *number = NULL;

  if (book == NULL)
    return g_strdup (_ ("A puzzle. The moves that follow its position are its answer."));
  number =
      g_strdup_printf (_ ("Chapter %d of %d"), dcb_open_book_find (open, study->open) + 1, (int) book->chapters->len);
  return g_strjoin (" · ", number, dcb_book_display_title (book), NULL);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewChapters *self = DCB_REVIEW_CHAPTERS (part);
  DcbPage *page = DCB_PAGE_OF (self);
  DcbStudy *study = DCB_STUDY_OF (self);
  gboolean is_chapter = dcb_open_game_is_chapter (study->open), is_puzzle = dcb_game_is_puzzle (study->game);
  g_autofree char *place = describe_place (study);

  gtk_widget_set_visible (GTK_WIDGET (self), is_chapter || is_puzzle);
  gtk_widget_set_visible (self->previous_button, is_chapter);
  gtk_widget_set_visible (self->next_button, is_chapter);
  gtk_label_set_text (self->place, place);
  dcb_page_enable (page, "review.previous-chapter", neighbour (self, -1) != NULL);
  dcb_page_enable (page, "review.next-chapter", neighbour (self, 1) != NULL);
  dcb_page_offer (page, "review.solve-puzzle", self->solve_button, is_puzzle);
  dcb_page_enable (page, "review.make-puzzle",
                   DCB_VIEW_OF (self)->known.step != DCB_STEP_OVER && !dcb_game_is_picking (study->game));
}

static void
turn_to (DcbReviewChapters *self, int by)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.review-instead", neighbour (self, by));
}

static void
solve (DcbReviewChapters *self)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.solve", DCB_STUDY_OF (self)->open);
}

static void
make_puzzle (DcbReviewChapters *self, int unused, GError **error)
{
  dcb_form_puzzle (DCB_PAGE_OF (self), DCB_STUDY_OF (self), error);
}

static void
add_to_study (DcbReviewChapters *self, int unused, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);
  const DcbNode *node;

  if (!dcb_study_hands_are_open (DCB_STUDY_OF (self), error))
    return;
  g_ptr_array_add (games, dcb_study_copy_to_share (DCB_STUDY_OF (self), FALSE, &node, &(gboolean){ FALSE }));
  dcb_ask_for_study (DCB_PAGE_OF (self), games);
}

static const DcbAction actions[] = {
  { "review.previous-chapter", "<Control>Page_Up", G_CALLBACK (turn_to), -1 },
  { "review.next-chapter", "<Control>Page_Down", G_CALLBACK (turn_to), 1 },
  { "review.solve-puzzle", NULL, G_CALLBACK (solve) },
  { "review.make-puzzle", "<Control>u", G_CALLBACK (make_puzzle) },
  { "review.add-to-study", NULL, G_CALLBACK (add_to_study) },
  { NULL },
};

static void
dcb_review_chapters_class_init (DcbReviewChaptersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_REVIEW_PART_CLASS (klass)->actions = actions;
  DCB_REVIEW_PART_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-chapters.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewChapters, place);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewChapters, previous_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewChapters, next_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewChapters, solve_button);
}

static void
dcb_review_chapters_init (DcbReviewChapters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
