/* The tree of moves, with the marks and comments of the one on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-comment-view.h"
#include "dcb-compat.h"
#include "dcb-move-tree.h"
#include "dcb-review-words.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbReviewNotes
{
  DcbReviewPart parent_instance;
  GtkEditable *search;
  DcbMoveTree *tree;
  GtkBox *halves, *marks;
  DcbCommentView *comment, *computer_comment;
  GtkWidget *computer_comment_area;
  const DcbNode *doomed; /* only compared: the move whose deletion is being asked about */
};

G_DEFINE_FINAL_TYPE (DcbReviewNotes, dcb_review_notes, DCB_TYPE_REVIEW_PART)

static guint line_pointed_signal, wanted_signal;

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewNotes *self = DCB_REVIEW_NOTES (part);
  DcbPage *page = DCB_PAGE_OF (self);
  DcbStudy *study = DCB_STUDY_OF (self);
  const DcbNotes *notes = dcb_node_notes (study->cursor);
  const DcbGrid *grid = &study->game->rules->board.grid;
  g_autofree char *verdict = dcb_review_describe_verdict (study, DCB_VIEW_OF (self));

  dcb_move_tree_show (self->tree, study->game, dcb_open_game_revision (study->open), study->cursor);
  /* The text is in the middle of a change, and must be left alone. */
  if (change != DCB_STUDY_TYPED)
    dcb_comment_view_show (self->comment, grid, notes->comment[DCB_BY_PERSON]);
  dcb_comment_view_show (self->computer_comment, grid, verdict);
  gtk_widget_set_visible (self->computer_comment_area, verdict != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->comment), !dcb_game_is_picking (study->game));
  dcb_page_set_option (page, "review.mark", notes->mark);
  dcb_page_enable (page, "review.mark", study->cursor->parent != NULL);
  dcb_page_enable (page, "review.delete", study->cursor->parent != NULL);
  dcb_page_enable (page, "review.promote", dcb_node_depth (study->cursor) > 0);
}

void
dcb_review_notes_set_low (DcbReviewNotes *self, gboolean low)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->halves),
                                  low ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (self->halves, low);
}

gboolean
dcb_review_notes_is_typing (DcbReviewNotes *self)
{
  return gtk_widget_has_focus (GTK_WIDGET (self->comment));
}

static void
on_node_chosen (DcbReviewNotes *self, DcbNode *node)
{
  dcb_study_go (DCB_STUDY_OF (self), node);
}

static void
on_line_pointed (DcbReviewNotes *self, int line)
{
  g_signal_emit (self, line_pointed_signal, 0, line);
}

static void
on_comment_edited (DcbReviewNotes *self)
{
  g_autofree char *text = dcb_comment_view_dup_text (self->comment);
  g_autoptr (GError) error = NULL;

  if (!dcb_study_comment (DCB_STUDY_OF (self), text, &error))
    dcb_page_refuse (DCB_PAGE_OF (self), error, NULL, NULL);
}

static void
on_search (DcbReviewNotes *self)
{
  if (!dcb_study_find_comment (DCB_STUDY_OF (self), gtk_editable_get_text (self->search)))
    dcb_window_toast (GTK_WIDGET (self), _ ("No comment has those words"));
}

void
dcb_review_notes_focus (DcbReviewNotes *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

static void
focus_on (DcbReviewNotes *self, int comment)
{
  g_signal_emit (self, wanted_signal, 0);
  gtk_widget_grab_focus (comment ? GTK_WIDGET (self->comment) : GTK_WIDGET (self->search));
}

static void
toggle_mark (DcbReviewNotes *self, int mark, GError **error)
{
  dcb_study_toggle_mark (DCB_STUDY_OF (self), mark, error);
}

static void
promote (DcbReviewNotes *self, int unused, GError **error)
{
  if (dcb_study_promote (DCB_STUDY_OF (self), error))
    dcb_window_toast (GTK_WIDGET (self), _ ("This is now the main line, and the old one a variation"));
}

static void
on_delete_answer (GtkWidget *part, const char *response)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "delete") || DCB_STUDY_OF (part)->cursor != DCB_REVIEW_NOTES (part)->doomed)
    return;
  gtk_widget_activate_action (part, "review.stop-analysis", NULL);
  if (!dcb_study_delete (DCB_STUDY_OF (part), &error))
    dcb_page_refuse (DCB_PAGE_OF (part), error, "review.delete", NULL);
}

static void
delete_moves (DcbReviewNotes *self, int unused, GError **error)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  DcbStudy *study = DCB_STUDY_OF (self);

  gtk_widget_activate_action (GTK_WIDGET (self), "review.stop-autoplay", NULL);
  self->doomed = study->cursor;
  if (!dcb_study_is_at_played_move (study) || dcb_study_is_recording (study))
    on_delete_answer (GTK_WIDGET (self), "delete");
  else if (dcb_study_hands_are_open (study, error))
    dcb_ask (GTK_WIDGET (self), _ ("Delete Moves of the Game Itself?"),
             _ ("This move is on the main line. It will go, with all that follows it."), responses, on_delete_answer);
}

static const DcbAction actions[] = {
  { "review.search", "<Control>f", G_CALLBACK (focus_on), FALSE },
  { "review.comment", "c", G_CALLBACK (focus_on), TRUE },
  { "review.mark", NULL, G_CALLBACK (toggle_mark), DCB_MARK_NONE, DCB_ACTION_CHOICE },
  { "review.promote", "<Control>m", G_CALLBACK (promote) },
  { "review.delete", "Delete", G_CALLBACK (delete_moves) },
  { NULL },
};

static void
add_mark_buttons (DcbReviewNotes *self)
{
  for (int mark = DCB_MARK_NONE + 1; mark < DCB_MARKS; mark++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (dcb_marks[mark].symbol),
                                        "tooltip-text", _ (dcb_marks[mark].label), NULL);

      dcb_widget_set_label (button, _ (dcb_marks[mark].label));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", mark);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.mark");
      gtk_box_append (self->marks, button);
    }
}

static void
dcb_review_notes_class_init (DcbReviewNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->refresh = refresh;
  line_pointed_signal = g_signal_new ("line-pointed", DCB_TYPE_REVIEW_NOTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  wanted_signal =
      g_signal_new ("wanted", DCB_TYPE_REVIEW_NOTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DCB_TYPE_COMMENT_VIEW);
  g_type_ensure (DCB_TYPE_MOVE_TREE);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, search);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, tree);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, marks);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, comment);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, computer_comment);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, computer_comment_area);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, dcb_review_notes_focus);
}

static void
dcb_review_notes_init (DcbReviewNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_mark_buttons (self);
}
