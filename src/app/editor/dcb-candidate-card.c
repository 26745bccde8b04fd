#include "dcb-candidate-card.h"

#include <glib/gi18n.h>

#include "dcb-aims.h"
#include "dcb-controls.h"
#include "dcb-tune-words.h"
#include "dcb-widgets.h"

struct _DcbCandidateCard
{
  AdwBin parent_instance;
  GtkWidget *title, *tally, *changes, *goals, *apply, *save;
  int number;
};

G_DEFINE_FINAL_TYPE (DcbCandidateCard, dcb_candidate_card, ADW_TYPE_BIN)

static const struct
{
  const char *icon, *style;
} marks[] = {
  [DCB_STANDING_MET] = { "object-select-symbolic", "success" },
  [DCB_STANDING_BORDERLINE] = { "dialog-question-symbolic", "dim-label" },
  [DCB_STANDING_MISSED] = { "dialog-warning-symbolic", "warning" },
};

static void
add_change (DcbCandidateCard *self, const char *text, const char *purpose)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  dcb_box_add_text (box, text, "change");
  if (purpose != NULL)
    dcb_box_add_text (box, purpose, "aside");
  gtk_box_append (GTK_BOX (self->changes), GTK_WIDGET (box));
}

/* One count can double the deck, which matters to whoever prints it. */
static void
mention_deck (DcbCandidateCard *self, const DcbRules *before, const DcbRules *after, GString *spoken)
{
  g_autofree char *text = g_strdup_printf (_ ("Cards in the deck: %d → %d"), before->deck_size, after->deck_size);

  if (before->deck_size == after->deck_size)
    return;
  dcb_box_add_text (GTK_BOX (self->changes), text, "aside");
  g_string_append_printf (spoken, "\n%s", text);
}

static void
add_cell (DcbCandidateCard *self, const char *text, const char *style, gboolean is_figure, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", is_figure ? 1.0 : 0.0, "yalign", 0.0, NULL);

  if (!is_figure)
    g_object_set (label, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_add_css_class (label, style);
  dcb_widget_set_style (label, "numeric", is_figure);
  gtk_grid_attach (GTK_GRID (self->goals), label, 1 + is_figure, row, 1, 1);
}

static char *
format_interval (DcbFigure figure)
{
  double reach = fmax (figure.high - figure.value, figure.value - figure.low);

  if (!isfinite (reach))
    return g_strdup ("");
  return figure.is_share ? g_strdup_printf ("±%.1f", 100 * reach) : g_strdup_printf ("±%.2f", reach);
}

/* Two rows of the grid, and a line of what a screen reader hears. */
static void
add_goal (DcbCandidateCard *self, const DcbCandidate *candidate, DcbGoal goal, GString *spoken)
{
  DcbGoalStanding standing = candidate->score.goals[goal].standing;
  DcbMeasure measure = dcb_goal_measure (goal, candidate->balance);
  DcbFigure figure = dcb_balance_measure (candidate->balance, measure);
  const char *words = dcb_candidate_say_without_figure (candidate, goal);
  const char *name = words != NULL ? words : dcb_measure_name (measure);
  g_autofree char *value = dcb_figure_format_value (figure);
  g_autofree char *interval = format_interval (figure);
  g_autofree char *whole = words != NULL ? g_strdup (name) : dcb_figure_format_named (name, figure);
  DcbAim aim = dcb_measure_aim (measure, candidate->balance->rules);
  g_autofree char *wanted = dcb_aim_describe (aim, figure.is_share);
  g_autofree char *aimed = g_strdup_printf (_ ("%s (%s)"), name, wanted);
  GtkWidget *mark = gtk_image_new_from_icon_name (marks[standing].icon);

  gtk_widget_add_css_class (mark, marks[standing].style);
  gtk_widget_set_tooltip_text (mark, dcb_standing_name (standing));
  dcb_widget_set_label (mark, dcb_standing_name (standing));
  gtk_grid_attach (GTK_GRID (self->goals), mark, 0, 2 * (int) goal, 1, 2);
  add_cell (self, dcb_goal_name (goal), "goal", FALSE, 2 * (int) goal);
  add_cell (self, words != NULL ? "" : value, "goal", TRUE, 2 * (int) goal);
  add_cell (self, dcb_aim_sure_miss (aim, figure) > 0 ? aimed : name, "aside", FALSE, 2 * (int) goal + 1);
  add_cell (self, words != NULL ? "" : interval, "aside", TRUE, 2 * (int) goal + 1);
  g_string_append_printf (spoken, "\n%s: %s. %s", dcb_goal_name (goal), dcb_standing_name (standing), whole);
}

GtkWidget *
dcb_candidate_card_new (const DcbTuning *tuning, int number)
{
  DcbCandidateCard *self = g_object_new (DCB_TYPE_CANDIDATE_CARD, NULL);
  const DcbCandidate *candidate = dcb_tuning_candidate (tuning, number);
  g_autofree char *title = number > 0 ? g_strdup_printf (_ ("Candidate %u"), number) : g_strdup (_ ("Before"));
  g_autofree char *tally = dcb_tuning_describe_goals (tuning, candidate);
  g_autofree char *save = g_strdup_printf (_ ("Save Candidate %u as a New Variant"), number);
  g_autoptr (GString) spoken = g_string_new (tally);

  self->number = number;
  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_label_set_text (GTK_LABEL (self->tally), tally);
  if (number == 0)
    add_change (self, _ ("No changes"), _ ("the rules that the search began with"));
  for (guint i = 0; i < candidate->reasons->len; i++)
    {
      const DcbReason *reason = candidate->reasons->pdata[i];

      add_change (self, reason->text, reason->purpose);
      g_string_append_printf (spoken, "\n%s", reason->text);
    }
  mention_deck (self, tuning->before->balance->rules, candidate->balance->rules, spoken);
  /* Nobody asked for cards that matter, so they are only mentioned where they do not. */
  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (tuning->judged[goal] && (goal < DCB_N_GOALS || !dcb_balance_cards_matter (tuning->before->balance) ||
                                 !dcb_balance_cards_matter (candidate->balance)))
      add_goal (self, candidate, goal, spoken);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->apply), "i", number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->save), "i", number);
  gtk_widget_set_visible (self->save, number > 0);
  dcb_widget_set_label (self->save, save);
  dcb_widget_set_label (GTK_WIDGET (self), title);
  dcb_widget_set_description (self->apply, spoken->str);
  return GTK_WIDGET (self);
}

void
dcb_candidate_card_set_in_use (DcbCandidateCard *self, gboolean in_use)
{
  const char *command = self->number > 0 ? _ ("Apply") : _ ("Go Back");
  g_autofree char *name =
      g_strdup_printf ("%s: %s", gtk_label_get_text (GTK_LABEL (self->title)), in_use ? _ ("In Use") : command);

  /* The button stays sensitive, so that the keyboard can reach the card's figures. */
  gtk_button_set_label (GTK_BUTTON (self->apply), in_use ? _ ("In Use") : command);
  dcb_widget_set_label (self->apply, name);
  dcb_widget_set_style (self->apply, "flat", in_use);
  dcb_widget_set_style (GTK_WIDGET (self), "in-use", in_use);
}

static GtkSizeRequestMode
request_mode (GtkWidget *card)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It asks for no more width than it needs, so that long words wrap, and do not push a neighbour to the next row. */
static void
measure (GtkWidget *card, GtkOrientation orientation, int for_size, int *least, int *natural, int *least_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (card), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, NULL, NULL, NULL);
  *natural = *least;
}

static void
allocate (GtkWidget *card, int width, int height, int baseline)
{
  dcb_widget_place (gtk_widget_get_first_child (card), 0, 0, width, height);
}

static void
dcb_candidate_card_class_init (DcbCandidateCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-candidate-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, title);
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, tally);
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, changes);
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, goals);
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, apply);
  gtk_widget_class_bind_template_child (widget_class, DcbCandidateCard, save);
}

static void
dcb_candidate_card_init (DcbCandidateCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_custom_layout_new (request_mode, measure, allocate));
}
