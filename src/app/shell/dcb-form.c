#include "dcb-form.h"

#include "dcb-compat.h"
#include "dcb-text-view.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbForm
{
  AdwWindow parent_instance;
  GtkButton *accept;
  GtkLabel *intro, *problem;
  GtkListBox *rows;
  DcbFormAccept on_accept;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (DcbForm, dcb_form, ADW_TYPE_WINDOW)

static void
on_accept (DcbForm *self)
{
  g_autoptr (GError) error = NULL;

  if (self->on_accept (self->data, &error))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  if (error == NULL)
    return;
  gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  dcb_announce (GTK_WIDGET (self), error->message);
}

DcbForm *
dcb_form_new (const char *title, const char *intro, const char *button, DcbFormAccept accept, gpointer data,
              GDestroyNotify free_data)
{
  DcbForm *self = g_object_new (DCB_TYPE_FORM, "title", title, NULL);

  gtk_button_set_label (self->accept, button);
  dcb_widget_set_label (GTK_WIDGET (self->rows), title);
  gtk_label_set_text (self->intro, intro != NULL ? intro : "");
  gtk_widget_set_visible (GTK_WIDGET (self->intro), intro != NULL);
  self->on_accept = accept;
  self->data = data;
  g_object_set_data_full (G_OBJECT (self), "form-data", data, free_data);
  return self;
}

gpointer
dcb_form_get_data (DcbForm *self)
{
  return self->data;
}

GtkWidget *
dcb_form_add (DcbForm *self, const char *label, GtkWidget *control)
{
  g_autofree char *markup = g_markup_escape_text (label, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "focusable", FALSE, "title-lines", 2, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "form-row");
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  dcb_widget_set_label (control, label);
  dcb_widget_mend_toolkit (control);
  /* Tab leaves a list at the first sensitive row in which nothing takes the focus. */
  g_object_bind_property (control, "sensitive", row, "sensitive", G_BINDING_SYNC_CREATE);
  adw_action_row_add_suffix (row, control);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (control);
  return control;
}

GtkEditable *
dcb_form_add_text (DcbForm *self, const char *label, const char *text)
{
  return GTK_EDITABLE (dcb_form_add (self, label,
                                     g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 12, "max-width-chars",
                                                   28, "activates-default", TRUE, NULL)));
}

void
dcb_form_add_below (DcbForm *self, const char *label, GtkWidget *control)
{
  enum
  {
    MARGIN = 12
  };
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-start",
                              MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);

  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, control);
  dcb_widget_mend_toolkit (control);
  gtk_list_box_append (
      self->rows, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL));
}

GtkTextBuffer *
dcb_form_add_paragraphs (DcbForm *self, const char *label, const char *text)
{
  GtkTextView *view = g_object_new (DCB_TYPE_TEXT_VIEW, NULL);

  dcb_widget_set_label (GTK_WIDGET (view), label);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
  dcb_form_add_below (self, label,
                      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "min-content-height",
                                    96, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return gtk_text_view_get_buffer (view);
}

void
dcb_form_set_intro (DcbForm *self, const char *text)
{
  gtk_label_set_text (self->intro, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->intro), (const char *[]){ "form-outcome", NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  dcb_announce (GTK_WIDGET (self), text);
}

void
dcb_form_replace_rows (DcbForm *self, GtkWidget *content)
{
  gtk_widget_set_visible (GTK_WIDGET (self->rows), FALSE);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->rows))), content);
}

/* GTK's own rows never shorten, and a name may be very long. */
static void
on_choice_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                   28, "single-line-mode", TRUE, NULL);

  gtk_list_item_set_child (item, label);
}

static void
on_choice_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkDropDown *
dcb_form_new_choice (GtkStringList *choices)
{
  GtkDropDown *choice = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (choices), NULL));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_choice_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_choice_bind), NULL);
  gtk_drop_down_set_factory (choice, factory);
  return choice;
}

void
dcb_form_truncate (DcbForm *self, int rows)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, rows)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
}

static void
dcb_form_class_init (DcbFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/shell/dcb-form.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbForm, accept);
  gtk_widget_class_bind_template_child (widget_class, DcbForm, intro);
  gtk_widget_class_bind_template_child (widget_class, DcbForm, problem);
  gtk_widget_class_bind_template_child (widget_class, DcbForm, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
dcb_form_init (DcbForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
