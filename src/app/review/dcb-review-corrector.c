/* Correcting the record: it asks for the right move on the board, and tells what became of the rest. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-record-forms.h"
#include "dcb-study-corrections.h"
#include "dcb-widgets.h"

enum
{
  LONGEST_IN_BAR = 100 /* characters; a longer report has more to say than that all is well */
};

struct _DcbReviewCorrector
{
  DcbReviewPart parent_instance;
  GtkLabel *words;
  GtkButton *button;

  const DcbNode *wrong; /* while a move is awaited; valid for `revision`, like the words */
  DcbCorrectionKind kind;
  guint revision;
};

G_DEFINE_FINAL_TYPE (DcbReviewCorrector, dcb_review_corrector, DCB_TYPE_REVIEW_PART)

static guint posed_signal;

static void
say (DcbReviewCorrector *self, const char *words)
{
  self->revision = dcb_open_game_revision (DCB_STUDY_OF (self)->open);
  gtk_label_set_text (self->words, words);
  gtk_button_set_label (self->button, self->wrong != NULL ? _ ("Cancel") : _ ("Close"));
  dcb_widget_set_style (GTK_WIDGET (self), "asking", self->wrong != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  dcb_announce (GTK_WIDGET (self), words);
}

static void
pause_part (DcbReviewPart *part)
{
  DcbReviewCorrector *self = DCB_REVIEW_CORRECTOR (part);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (g_steal_pointer (&self->wrong) != NULL)
    g_signal_emit (self, posed_signal, 0, NULL);
}

static gboolean
is_of_the_record (DcbStudy *study, const DcbNode *node)
{
  return dcb_node_depth (node) == 0 && node->number <= dcb_open_game_in_play (study->open)->number &&
         !dcb_game_is_picking (study->game);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewCorrector *self = DCB_REVIEW_CORRECTOR (part);
  DcbPage *page = DCB_PAGE_OF (self);
  DcbStudy *study = DCB_STUDY_OF (self);
  const DcbGame *game = study->game;
  const DcbNode *node = study->subject;
  gboolean is_move = is_of_the_record (study, node) && node->parent != NULL;

  if (self->revision != dcb_open_game_revision (study->open) || (self->wrong != NULL && change == DCB_STUDY_STEPPED))
    pause_part (part);
  dcb_page_enable (page, "review.replace-move", is_move);
  dcb_page_enable (page, "review.insert-move", is_of_the_record (study, node));
  dcb_page_enable (page, "review.remove-move",
                   is_move && (node->move.kind == DCB_MOVE_LINE || node->move.kind == DCB_MOVE_PLAY));
  dcb_page_enable (page, "review.mend-cards",
                   dcb_rules_have_cards (game->rules) && !dcb_game_is_picking (game) &&
                       !dcb_start_has_spent (&game->setup.start));
  dcb_page_enable (page, "review.ending", !dcb_game_is_picking (game));
}

static void
ask (DcbReviewCorrector *self, int kind, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  DcbNode *node = study->subject;
  g_autofree char *caption = node->parent != NULL ? dcb_node_caption (study->game, node) : NULL;
  g_autofree char *words = NULL;

  if (!dcb_study_hands_are_open (study, error))
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "review.stop-analysis", NULL);
  dcb_study_go (study, kind == DCB_REPLACE_MOVE ? node->parent : node);
  if (kind == DCB_REPLACE_MOVE && node->move.kind != DCB_MOVE_LINE)
    words = g_strdup_printf (_ ("Choose what was played in place of %s, or click the line that replaces this turn’s."),
                             caption);
  else if (kind == DCB_REPLACE_MOVE)
    words = g_strdup_printf (_ ("Make the move that was played in place of %s."), caption);
  else if (caption != NULL)
    words = g_strdup_printf (_ ("Make the move that is missing after %s."), caption);
  else
    words = g_strdup (_ ("Make the first move, which is missing."));
  self->wrong = node;
  self->kind = kind;
  g_signal_emit (self, posed_signal, 0, kind == DCB_REPLACE_MOVE ? &node->move : NULL);
  say (self, words);
}

void
dcb_review_corrector_report (DcbReviewCorrector *self, const char *done, const char *report)
{
  g_autofree char *words = g_strjoin (" ", done, report, NULL);

  if (g_utf8_strlen (words, -1) <= LONGEST_IN_BAR)
    say (self, g_strstrip (words));
  else
    dcb_tell (GTK_WIDGET (self), _ ("The Record Is Corrected"), words);
}

static void
correct (DcbReviewCorrector *self, DcbCorrectionKind kind, const DcbNode *node, const DcbMove *move, GError **error)
{
  g_autofree char *caption = kind == DCB_DELETE_MOVE ? dcb_node_caption (DCB_STUDY_OF (self)->game, node) : NULL;
  g_autofree char *removed = caption != NULL ? g_strdup_printf (_ ("%s is removed."), caption) : NULL;
  const char *made = kind == DCB_REPLACE_MOVE ? _ ("The move is replaced.") : _ ("The move is inserted.");
  g_autofree char *report = NULL;

  if (dcb_study_correct (DCB_STUDY_OF (self), kind, node, move, &report, error))
    dcb_review_corrector_report (self, removed != NULL ? removed : made, report);
}

gboolean
dcb_review_corrector_take_move (DcbReviewCorrector *self, const DcbMove *move, GError **error)
{
  if (self->wrong == NULL)
    return FALSE;
  correct (self, self->kind, self->wrong, move, error);
  return TRUE;
}

static void
remove_move (DcbReviewCorrector *self, int unused, GError **error)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.stop-analysis", NULL);
  correct (self, DCB_DELETE_MOVE, DCB_STUDY_OF (self)->subject, NULL, error);
}

static void
mend_cards (DcbReviewCorrector *self, int unused, GError **error)
{
  if (dcb_study_hands_are_open (DCB_STUDY_OF (self), error))
    dcb_form_cards (self);
}

static void
mend_ending (DcbReviewCorrector *self, int unused, GError **error)
{
  if (dcb_study_hands_are_open (DCB_STUDY_OF (self), error))
    dcb_form_ending (self, error);
}

static const DcbAction actions[] = {
  { "review.replace-move", "<Control>r", G_CALLBACK (ask), DCB_REPLACE_MOVE },
  { "review.insert-move", "Insert", G_CALLBACK (ask), DCB_INSERT_MOVE },
  { "review.remove-move", "<Shift>Delete", G_CALLBACK (remove_move) },
  { "review.mend-cards", NULL, G_CALLBACK (mend_cards) },
  { "review.ending", NULL, G_CALLBACK (mend_ending) },
  { "review.stop-correcting", NULL, G_CALLBACK (pause_part) },
  { NULL },
};

static void
dcb_review_corrector_class_init (DcbReviewCorrectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  posed_signal = g_signal_new ("posed", DCB_TYPE_REVIEW_CORRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-corrector.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewCorrector, words);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewCorrector, button);
}

static void
dcb_review_corrector_init (DcbReviewCorrector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
