#include "dcb-diagnosis.h"

#include <glib/gi18n.h>

#include "dcb-controls.h"
#include "dcb-focus-keeper.h"
#include "dcb-widgets.h"

struct _DcbDiagnosis
{
  AdwBin parent_instance;
  GtkWidget *icon, *caption, *headline, *meaning, *advice, *effect, *try_it, *check;
};

G_DEFINE_FINAL_TYPE (DcbDiagnosis, dcb_diagnosis, ADW_TYPE_BIN)

static void
show_remedy (DcbDiagnosis *self, const DcbAssessment *assessment, const DcbBalanceFinding *problem)
{
  const DcbRemedy *remedy = dcb_assessment_remedy_for (assessment, problem);
  g_autofree char *advice = remedy != NULL ? g_strdup_printf (_ ("This would help — %s"), remedy->change) : NULL;
  g_autofree char *effect = remedy != NULL ? dcb_remedy_describe (remedy) : NULL;
  const char *lack = dcb_assessment_explain_no_remedy (assessment, problem);

  if (problem != NULL && lack == NULL)
    lack = _ ("Looking for a setting that helps…");
  dcb_label_show (self->advice, advice);
  dcb_label_show (self->effect, remedy != NULL ? effect : lack);
  gtk_widget_set_visible (self->try_it, remedy != NULL);
  dcb_widget_set_description (self->try_it, remedy != NULL ? remedy->change : "");
}

void
dcb_diagnosis_show (DcbDiagnosis *self, const DcbAssessment *assessment, GPtrArray *findings)
{
  const DcbBalanceFinding *problem = dcb_findings_largest_problem (findings);
  g_autofree char *check = dcb_assessment_describe_check (assessment, findings);
  const char *unchecked =
      dcb_assessment_is_checked (assessment) ? NULL : _ ("Stronger play has yet to check these verdicts.");
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW));

  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon),
                                problem != NULL ? "dialog-warning-symbolic" : "object-select-symbolic");
  dcb_widget_set_style (self->icon, "warning", problem != NULL);
  dcb_widget_set_style (self->icon, "success", problem == NULL);
  gtk_widget_set_visible (self->caption, problem != NULL);
  dcb_label_show (self->headline, problem != NULL ? problem->headline : dcb_findings_say_sound (findings));
  dcb_label_show (self->meaning,
                  problem != NULL && problem->source != NULL ? dcb_measure_help (problem->measure) : NULL);
  show_remedy (self, assessment, problem);
  dcb_label_show (self->check, check != NULL ? check : unchecked);
  dcb_focus_keeper_finish (keeper);
}

char *
dcb_diagnosis_to_text (DcbDiagnosis *self)
{
  GtkWidget *labels[] = { self->caption, self->headline, self->meaning, self->advice, self->effect, self->check };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (labels[i]))
      g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (labels[i])));
  return g_string_free (text, FALSE);
}

static void
dcb_diagnosis_class_init (DcbDiagnosisClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-diagnosis.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, icon);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, caption);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, headline);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, meaning);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, advice);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, effect);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, try_it);
  gtk_widget_class_bind_template_child (widget_class, DcbDiagnosis, check);
}

static void
dcb_diagnosis_init (DcbDiagnosis *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
