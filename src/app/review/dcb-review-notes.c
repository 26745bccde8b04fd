/* The tree of moves, with the marks and comments of the one on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-comment-view.h"
#include "dcb-compat.h"
#include "dcb-menus.h"
#include "dcb-move-tree.h"
#include "dcb-notes-layout.h"
#include "dcb-turns.h"
#include "dcb-widgets.h"
#include "dcb-window.h"
#include "dcb-words.h"

struct _DcbReviewNotes
{
  DcbReviewPart parent_instance;
  GtkEditable *search;
  DcbMoveTree *tree;
  GtkWidget *halves, *remarks;
  GtkBox *marks;
  DcbReviewVerdict *verdict;
  DcbCommentView *comment;
  GtkLabel *comment_heading, *other_note_label;
  GtkWidget *other_note;
  GtkMenuButton *menu_button;
  GMenu *move_menu, *marks_menu;
  const DcbNode *doomed; /* only compared: the move whose deletion is being asked about */
};

G_DEFINE_FINAL_TYPE (DcbReviewNotes, dcb_review_notes, DCB_TYPE_REVIEW_PART)

static guint line_pointed_signal, wanted_signal;

/* "17. c3-d3?!" */
static char *
name_move (const DcbStudy *study, const DcbNode *node)
{
  g_autofree char *label = dcb_move_label (study->game->rules, &node->move);

  return g_strdup_printf ("%d. %s%s", node->number, label, dcb_marks[dcb_study_notes (study, node).mark].symbol);
}

/* A turn has several moves, so this says which of them the notes are of, and whether another has some. */
static void
show_heading (DcbReviewNotes *self)
{
  const DcbStudy *study = DCB_STUDY_OF (self);
  const DcbNode *other = dcb_study_other_note (study);
  g_autofree char *move = study->subject->parent != NULL ? name_move (study, study->subject) : NULL;
  /* Translators: %s is a move, such as “17. c3-d3” */
  g_autofree char *heading =
      move != NULL ? g_strdup_printf (_ ("Comment on %s"), move) : g_strdup (_ ("Comment on the start"));
  g_autofree char *other_move = other != NULL ? name_move (study, other) : NULL;
  /* Translators: a link to another move of the turn that has a note */
  g_autofree char *link = other != NULL ? g_strdup_printf (_ ("Also %s"), other_move) : g_strdup ("");

  gtk_label_set_text (self->comment_heading, heading);
  gtk_label_set_text (self->other_note_label, link);
  dcb_page_offer (DCB_PAGE_OF (self), "review.other-note", self->other_note, other != NULL);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewNotes *self = DCB_REVIEW_NOTES (part);
  DcbPage *page = DCB_PAGE_OF (self);
  DcbStudy *study = DCB_STUDY_OF (self);
  DcbNotes notes = dcb_study_notes (study, study->subject);
  gboolean hidden = dcb_study_is_veiled (study) && dcb_node_notes (study->subject)->secret & DCB_SECRET_NOTES;
  gboolean dealt = !dcb_game_is_picking (study->game), at_move = study->subject->parent != NULL;

  dcb_move_tree_show (self->tree, study, change);
  /* The text is in the middle of a change, and must be left alone. */
  if (change != DCB_STUDY_TYPED)
    dcb_comment_view_show (self->comment, &study->game->rules->board.grid, notes.comment[DCB_BY_PERSON]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->comment), dealt && !hidden);
  show_heading (self);
  gtk_widget_queue_allocate (self->remarks);
  dcb_page_set_option (page, "review.mark", notes.mark);
  dcb_page_set_option (page, "review.diagram", notes.diagram);
  dcb_page_set_option (page, "review.open-turn", study->grain == DCB_IN_OPEN_TURN);
  dcb_page_enable (page, "review.mark", at_move);
  dcb_page_enable (page, "review.diagram", dealt);
  dcb_page_enable (page, "review.open-turn",
                   dcb_node_turn_start (study->cursor) != dcb_node_turn_end (study->cursor) && at_move);
  dcb_page_enable (page, "review.delete", at_move);
  dcb_page_enable (page, "review.promote", dcb_node_depth (study->cursor) > 0);
}

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  dcb_review_part_attach (DCB_REVIEW_PART (DCB_REVIEW_NOTES (part)->verdict), review);
}

GtkWidget *
dcb_review_notes_get_remarks (DcbReviewNotes *self)
{
  return self->remarks;
}

gboolean
dcb_review_notes_is_typing (DcbReviewNotes *self)
{
  return gtk_widget_has_focus (GTK_WIDGET (self->comment));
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
focus_on (DcbReviewNotes *self, int comment, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (self);

  if (comment && dcb_node_notes (study->subject)->secret & DCB_SECRET_NOTES && !dcb_study_hands_are_open (study, error))
    return;
  g_signal_emit (self, wanted_signal, 0, comment);
  gtk_widget_grab_focus (comment ? GTK_WIDGET (self->comment) : GTK_WIDGET (self->search));
}

/* To clear a mark of the computer's is to reject it. */
static void
toggle_mark (DcbReviewNotes *self, int mark, GError **error)
{
  DcbNotes notes = dcb_study_notes (DCB_STUDY_OF (self), DCB_STUDY_OF (self)->subject);

  if (notes.mark != DCB_MARK_NONE && notes.mark_by == DCB_BY_COMPUTER &&
      (mark == (int) notes.mark || mark == DCB_MARK_NONE))
    gtk_widget_activate_action (GTK_WIDGET (self), "review.reject-mark", NULL);
  else if (mark != DCB_MARK_NONE || notes.mark != DCB_MARK_NONE)
    dcb_study_toggle_mark (DCB_STUDY_OF (self), mark, error);
}

static void
toggle_diagram (DcbReviewNotes *self, int unused, GError **error)
{
  dcb_study_toggle_diagram (DCB_STUDY_OF (self), error);
}

static void
open_turn (DcbReviewNotes *self, int open)
{
  dcb_study_open_turn (DCB_STUDY_OF (self), open);
}

static void
show_other_note (DcbReviewNotes *self)
{
  dcb_study_go_to_turn (DCB_STUDY_OF (self), dcb_study_other_note (DCB_STUDY_OF (self)), TRUE);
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
  { "review.diagram", "i", G_CALLBACK (toggle_diagram), FALSE, DCB_ACTION_SWITCH },
  { "review.open-turn", "o", G_CALLBACK (open_turn), FALSE, DCB_ACTION_SWITCH },
  { "review.other-note", "t", G_CALLBACK (show_other_note) },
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
list_marks (GMenu *menu)
{
  for (int mark = DCB_MARK_NONE; mark < DCB_MARKS; mark++)
    {
      g_autofree char *label = g_strchomp (g_strjoin (" ", _ (dcb_marks[mark].label), dcb_marks[mark].symbol, NULL));
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "review.mark", "i", mark);
      g_menu_append_item (menu, item);
    }
}

static void
dcb_review_notes_class_init (DcbReviewNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->attach = attach;
  part_class->refresh = refresh;
  line_pointed_signal = g_signal_new ("line-pointed", DCB_TYPE_REVIEW_NOTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  wanted_signal = g_signal_new ("wanted", DCB_TYPE_REVIEW_NOTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_BOOLEAN);
  g_type_ensure (DCB_TYPE_COMMENT_VIEW);
  g_type_ensure (DCB_TYPE_MOVE_TREE);
  g_type_ensure (DCB_TYPE_REVIEW_VERDICT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, search);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, tree);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, remarks);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, marks);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, comment);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, verdict);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, comment_heading);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, other_note);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, other_note_label);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, move_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewNotes, marks_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, dcb_review_notes_focus);
}

static void
dcb_review_notes_init (DcbReviewNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->halves, dcb_halves_layout_new ());
  gtk_widget_set_layout_manager (self->remarks, dcb_remarks_layout_new ());
  add_mark_buttons (self);
  list_marks (self->marks_menu);
  dcb_move_tree_set_menu (self->tree, G_MENU_MODEL (self->move_menu));
  dcb_menu_button_offer (self->menu_button, G_MENU_MODEL (self->move_menu));
}
