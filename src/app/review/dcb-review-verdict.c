/* What the computer has said of the move on show, and the author's word on it. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-comment-view.h"
#include "dcb-remarks.h"
#include "dcb-review-words.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbReviewVerdict
{
  DcbReviewPart parent_instance;
  DcbCommentView *words;
  GtkWidget *area, *buttons, *edit_button, *adopt_button, *reject_button, *unreject_button, *unveil_button;
  guint searched_revision; /* plus one */
  gboolean has_secrets;
};

G_DEFINE_FINAL_TYPE (DcbReviewVerdict, dcb_review_verdict, DCB_TYPE_REVIEW_PART)

static guint line_pointed_signal;

static DcbNode *
judged_move (DcbReviewVerdict *self)
{
  return dcb_node_judged (DCB_STUDY_OF (self)->game, DCB_STUDY_OF (self)->subject);
}

/* In a better line there is only that line to decide on. */
static DcbRemarks
remarks_on_show (DcbReviewVerdict *self)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  const DcbNode *judged = judged_move (self);

  if (dcb_study_is_veiled (study))
    return 0;
  return dcb_node_remarks (study->game, judged) & (judged == study->subject ? DCB_REMARKS_ALL : DCB_REMARK_LINE);
}

static void
offer_decisions (DcbReviewVerdict *self)
{
  static const struct
  {
    const char *action;
    DcbRemarks needs;
  } decisions[] = {
    { "review.adopt-mark", DCB_REMARK_MARK },         { "review.reject-mark", DCB_REMARK_MARK },
    { "review.adopt-sentence", DCB_REMARK_SENTENCE }, { "review.reject-sentence", DCB_REMARK_SENTENCE },
    { "review.adopt-line", DCB_REMARK_LINE },         { "review.reject-line", DCB_REMARK_LINE },
  };
  DcbPage *page = DCB_PAGE_OF (self);
  DcbRemarks remarks = remarks_on_show (self);

  for (gsize i = 0; i < G_N_ELEMENTS (decisions); i++)
    dcb_page_enable (page, decisions[i].action, (remarks & decisions[i].needs) != 0);
  dcb_page_offer (page, "review.edit-sentence", self->edit_button, (remarks & DCB_REMARK_SENTENCE) != 0);
  dcb_page_offer (page, "review.adopt", self->adopt_button, remarks != 0);
  dcb_page_offer (page, "review.reject", self->reject_button, remarks != 0);
  dcb_page_enable (page, "review.unreject",
                   dcb_study_notes (DCB_STUDY_OF (self), DCB_STUDY_OF (self)->subject).rejected != 0);
  gtk_widget_set_visible (self->unreject_button,
                          remarks == 0 &&
                              dcb_study_notes (DCB_STUDY_OF (self), DCB_STUDY_OF (self)->subject).rejected != 0);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewVerdict *self = DCB_REVIEW_VERDICT (part);
  DcbStudy *study = DCB_STUDY_OF (self);
  g_autofree char *verdict = dcb_review_describe_verdict (study, DCB_VIEW_OF (self));
  guint revision = dcb_open_game_revision (study->open) + 1;
  gboolean veiled = dcb_study_is_veiled (study);

  if (change == DCB_STUDY_TYPED)
    return;
  if (veiled && self->searched_revision != revision)
    {
      self->has_secrets = dcb_node_holds_secrets (study->game->root, TRUE);
      self->searched_revision = revision;
    }
  dcb_comment_view_show (self->words, &study->game->rules->board.grid, verdict);
  gtk_widget_set_visible (self->area, verdict != NULL);
  gtk_widget_set_visible (self->unveil_button, veiled && self->has_secrets);
  gtk_widget_set_visible (GTK_WIDGET (self), verdict != NULL || (veiled && self->has_secrets));
  offer_decisions (self);
}

int
dcb_review_verdict_fit_height (DcbReviewVerdict *self, int width)
{
  int buttons, unveil;

  gtk_widget_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, &buttons, NULL, NULL, NULL);
  gtk_widget_measure (self->unveil_button, GTK_ORIENTATION_VERTICAL, -1, &unveil, NULL, NULL, NULL);
  return unveil +
         (gtk_widget_get_visible (self->area) ? dcb_comment_view_fit_height (self->words, width - buttons) : 0);
}

typedef struct
{
  DcbNode *judged;
  DcbRemarks remarks;
} Decision;

static gboolean
write_adoption (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error)
{
  return dcb_game_adopt (game, ((const Decision *) data)->judged, ((const Decision *) data)->remarks, error);
}

static gboolean
write_rejection (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error)
{
  return dcb_game_reject (game, ((const Decision *) data)->judged, ((const Decision *) data)->remarks, detached, error);
}

static gboolean
write_change_of_mind (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error)
{
  return dcb_game_unreject (game, ((const Decision *) data)->judged, error);
}

static gboolean
decide (DcbReviewVerdict *self, DcbAnnotate write, int remarks, GError **error)
{
  Decision decision = { judged_move (self), remarks & remarks_on_show (self) };

  return dcb_study_overrule (DCB_STUDY_OF (self), decision.judged, write, &decision, error);
}

static void
adopt (DcbReviewVerdict *self, int remarks, GError **error)
{
  if (decide (self, write_adoption, remarks, error))
    dcb_window_toast (GTK_WIDGET (self), _ ("Adopted as your own; no analysis will change it"));
}

static void
edit_sentence (DcbReviewVerdict *self, int unused, GError **error)
{
  if (decide (self, write_adoption, DCB_REMARK_SENTENCE, error))
    gtk_widget_activate_action (GTK_WIDGET (self), "review.comment", NULL);
}

static void
reject (DcbReviewVerdict *self, int remarks, GError **error)
{
  if (decide (self, write_rejection, remarks, error))
    dcb_window_toast (GTK_WIDGET (self), _ ("Rejected; no analysis will bring it back"));
}

static void
unreject (DcbReviewVerdict *self, int unused, GError **error)
{
  if (decide (self, write_change_of_mind, 0, error))
    dcb_window_toast (GTK_WIDGET (self), _ ("The next analysis will comment on this move again"));
}

static void
on_line_pointed (DcbReviewVerdict *self, int line)
{
  g_signal_emit (self, line_pointed_signal, 0, line);
}

static const DcbAction actions[] = {
  { "review.edit-sentence", "e", G_CALLBACK (edit_sentence) },
  { "review.adopt", "y", G_CALLBACK (adopt), DCB_REMARKS_ALL },
  { "review.adopt-mark", NULL, G_CALLBACK (adopt), DCB_REMARK_MARK },
  { "review.adopt-sentence", NULL, G_CALLBACK (adopt), DCB_REMARK_SENTENCE },
  { "review.adopt-line", NULL, G_CALLBACK (adopt), DCB_REMARK_LINE },
  { "review.reject", "x", G_CALLBACK (reject), DCB_REMARKS_ALL },
  { "review.reject-mark", NULL, G_CALLBACK (reject), DCB_REMARK_MARK },
  { "review.reject-sentence", NULL, G_CALLBACK (reject), DCB_REMARK_SENTENCE },
  { "review.reject-line", NULL, G_CALLBACK (reject), DCB_REMARK_LINE },
  { "review.unreject", NULL, G_CALLBACK (unreject) },
  { NULL },
};

static void
dcb_review_verdict_class_init (DcbReviewVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->refresh = refresh;
  line_pointed_signal = g_signal_new ("line-pointed", DCB_TYPE_REVIEW_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  g_type_ensure (DCB_TYPE_COMMENT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-verdict.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, words);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, area);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, buttons);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, edit_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, adopt_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, reject_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, unreject_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewVerdict, unveil_button);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
}

static void
dcb_review_verdict_init (DcbReviewVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
