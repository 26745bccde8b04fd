#include "dcb-library-row.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-design-edits.h"
#include "dcb-editor-export.h"
#include "dcb-editor-page.h"
#include "dcb-editor-print.h"
#include "dcb-go.h"
#include "dcb-grid-cell.h"
#include "dcb-library-page.h"
#include "dcb-menus.h"
#include "dcb-picture.h"
#include "dcb-variant-clipboard.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbLibraryRow
{
  GtkListBoxRow parent_instance;
  GtkWidget *picture, *icon, *name, *entry, *summary, *description, *buttons, *edit, *play, *more;
  GMenuModel *menu;
  DcbVariant *variant; /* NULL for a broken file or a draft */
  GFile *file;         /* NULL for a built-in variant or a draft */
  char *draft_id;
};

G_DEFINE_FINAL_TYPE (DcbLibraryRow, dcb_library_row, GTK_TYPE_LIST_BOX_ROW)

static DcbLibraryPage *
page_of (GtkWidget *row)
{
  return DCB_LIBRARY_PAGE (gtk_widget_get_ancestor (row, DCB_TYPE_LIBRARY_PAGE));
}

/* After a change to the library, or an attempt at one. */
static void
report (DcbLibraryRow *self, GFile *changed, const char *heading, const GError *error)
{
  if (error != NULL)
    dcb_tell (GTK_WIDGET (page_of (GTK_WIDGET (self))), heading, error->message);
  dcb_library_page_reload (page_of (GTK_WIDGET (self)), changed);
}

static void
edit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbLibraryRow *self = DCB_LIBRARY_ROW (widget);
  g_autoptr (GError) error = NULL;
  DcbDesign *design;

  if (self->draft_id != NULL)
    {
      g_autoptr (DcbDraft) draft = dcb_draft_named (DCB_DRAFT_VARIANT, self->draft_id);

      dcb_go_to_draft (GTK_WIDGET (self), draft);
      return;
    }
  design = self->file != NULL ? dcb_design_open (self->file, &error) : dcb_design_new (self->variant);
  if (design != NULL)
    dcb_window_push (GTK_WIDGET (self), dcb_editor_page_new (design));
  else
    report (self, NULL, _ ("Could Not Open the File"), error);
}

static void
rules_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (DCB_LIBRARY_ROW (widget)->variant, NULL);

  if (g_str_equal (action, "row.play"))
    dcb_go_with_variant (widget, "go.set-up", rules->variant);
  else if (g_str_equal (action, "row.copy"))
    dcb_copy_variant (widget, rules->variant);
  else if (g_str_equal (action, "row.print"))
    dcb_editor_print (GTK_WIDGET (page_of (widget)), rules);
  else
    dcb_editor_export_variant (GTK_WIDGET (page_of (widget)), rules);
}

static void
duplicate_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (DcbDesign) design = dcb_design_new (DCB_LIBRARY_ROW (widget)->variant);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) copy = dcb_library_add_beside (dcb_design_get_variant (design), &error);

  report (DCB_LIBRARY_ROW (widget), copy, _ ("Could Not Save"), error);
}

static void
stop_renaming (DcbLibraryRow *self)
{
  gtk_widget_grab_focus (self->edit);
  gtk_widget_set_visible (self->entry, FALSE);
  gtk_widget_set_visible (self->name, TRUE);
}

static gboolean
on_entry_key (DcbLibraryRow *self, guint key)
{
  if (key == GDK_KEY_Escape)
    stop_renaming (self);
  return key == GDK_KEY_Escape;
}

static void
on_renamed (DcbLibraryRow *self)
{
  g_autoptr (GError) error = NULL;

  dcb_design_rename_file (self->file, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error);
  stop_renaming (self);
  report (self, self->file, _ ("Could Not Save"), error);
}

/* Not before it is wanted, since it takes longer to make than the rest of the row. */
static GtkWidget *
add_entry (DcbLibraryRow *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  dcb_widget_set_label (entry, _ ("New Name"));
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_renamed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_entry_key), self);
  gtk_widget_add_controller (entry, keys);
  gtk_grid_attach (GTK_GRID (gtk_widget_get_parent (self->name)), entry, 0, 0, 1, 1);
  return entry;
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbLibraryRow *self = DCB_LIBRARY_ROW (widget);

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->more));
  if (self->entry == NULL)
    self->entry = add_entry (self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->variant->name);
  gtk_widget_set_visible (self->name, FALSE);
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbLibraryRow *self = DCB_LIBRARY_ROW (widget);

  dcb_library_page_delete (page_of (GTK_WIDGET (self)), self->file, gtk_label_get_text (GTK_LABEL (self->name)));
}

static void
on_discard_answer (GtkWidget *row, const char *response)
{
  g_autoptr (DcbDraft) draft = dcb_draft_named (DCB_DRAFT_VARIANT, DCB_LIBRARY_ROW (row)->draft_id);

  if (!g_str_equal (response, "discard"))
    return;
  dcb_draft_discard (draft);
  report (DCB_LIBRARY_ROW (row), NULL, NULL, NULL);
}

static void
discard_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  dcb_ask (widget, _ ("Discard These Changes?"), _ ("They were never saved, and cannot be brought back."), responses,
           on_discard_answer);
}

/* On a narrow page they lie under the words. */
static void
place_buttons (DcbLibraryRow *self, GParamSpec *property, DcbPage *page)
{
  gboolean narrow = dcb_page_is_narrow (page);

  dcb_move_to_cell (self->buttons, narrow ? 1 : 2, narrow);
  gtk_widget_set_margin_top (self->buttons, narrow ? 6 : 0);
}

static void
dcb_library_row_root (GtkWidget *widget)
{
  DcbPage *page = DCB_PAGE (page_of (widget));

  GTK_WIDGET_CLASS (dcb_library_row_parent_class)->root (widget);
  g_signal_handlers_disconnect_by_func (page, place_buttons, widget);
  g_signal_connect_object (page, "notify::narrow", G_CALLBACK (place_buttons), widget, G_CONNECT_SWAPPED);
  place_buttons (DCB_LIBRARY_ROW (widget), NULL, page);
}

static void
dcb_library_row_finalize (GObject *object)
{
  DcbLibraryRow *self = DCB_LIBRARY_ROW (object);

  dcb_variant_free (self->variant);
  g_clear_object (&self->file);
  g_free (self->draft_id);
  G_OBJECT_CLASS (dcb_library_row_parent_class)->finalize (object);
}

static void
dcb_library_row_class_init (DcbLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_library_row_finalize;
  widget_class->root = dcb_library_row_root;
  gtk_widget_class_install_action (widget_class, "row.edit", NULL, edit_action);
  gtk_widget_class_install_action (widget_class, "row.play", NULL, rules_action);
  gtk_widget_class_install_action (widget_class, "row.export", NULL, rules_action);
  gtk_widget_class_install_action (widget_class, "row.copy", NULL, rules_action);
  gtk_widget_class_install_action (widget_class, "row.print", NULL, rules_action);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "row.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, delete_action);
  gtk_widget_class_install_action (widget_class, "row.discard", NULL, discard_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "row.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "row.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "row.delete", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, picture);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, name);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, summary);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, description);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, buttons);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, edit);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, play);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, more);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryRow, menu);
}

static void
dcb_library_row_init (DcbLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_widget_set_cheap_tooltip (self->play, _ ("Play"));
  dcb_widget_set_cheap_tooltip (self->more, _ ("More"));
  dcb_menu_button_offer (GTK_MENU_BUTTON (self->more), self->menu);
}

static void
name_control (GtkWidget *control, char *label)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  dcb_widget_set_label (control, label);
  g_free (label);
}

static void
fill (DcbLibraryRow *self, const char *name, const char *summary, const char *description)
{
  static const char *const variant_actions[] = { "row.play", "row.copy", "row.export", "row.print", "row.duplicate" };
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean whole = self->variant != NULL, copies = whole && self->file == NULL;
  g_autofree char *about = g_strjoin ("\n", summary, description, NULL);

  gtk_label_set_text (GTK_LABEL (self->name), name);
  gtk_label_set_text (GTK_LABEL (self->summary), summary);
  gtk_label_set_text (GTK_LABEL (self->description), description);
  gtk_widget_set_visible (self->description, *description != '\0');
  gtk_button_set_label (GTK_BUTTON (self->edit), copies ? _ ("Copy and Edit") : _ ("Edit"));
  name_control (widget, g_strdup (name));
  dcb_widget_set_description (widget, about);
  name_control (self->edit, g_strdup_printf (copies ? _ ("Copy and Edit %s") : _ ("Edit %s"), name));
  name_control (self->play, g_strdup_printf (_ ("Play %s"), name));
  name_control (self->more, g_strdup_printf (_ ("More for %s"), name));
  for (gsize i = 0; i < G_N_ELEMENTS (variant_actions); i++)
    gtk_widget_action_set_enabled (widget, variant_actions[i], whole);
  gtk_widget_action_set_enabled (widget, "row.edit", whole || self->draft_id != NULL);
  gtk_widget_action_set_enabled (widget, "row.rename", whole && !copies);
  gtk_widget_action_set_enabled (widget, "row.delete", self->file != NULL);
  gtk_widget_action_set_enabled (widget, "row.discard", self->draft_id != NULL);
  gtk_widget_set_visible (self->picture, whole);
  gtk_widget_set_visible (self->icon, !whole);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon),
                                self->draft_id != NULL ? "document-edit-symbolic" : "dialog-warning-symbolic");
  if (whole)
    dcb_picture_show_variant (DCB_PICTURE (self->picture), self->variant);
  else if (self->draft_id == NULL)
    gtk_widget_add_css_class (self->icon, "error");
}

GtkWidget *
dcb_library_row_new (gconstpointer item)
{
  const DcbLibraryItem *shown = item;
  DcbLibraryRow *self = g_object_new (DCB_TYPE_LIBRARY_ROW, NULL);

  self->variant = dcb_library_item_dup_variant (shown);
  g_set_object (&self->file, shown->file);
  self->draft_id = g_strdup (shown->draft_id);
  fill (self, shown->name, shown->summary, shown->description);
  return GTK_WIDGET (self);
}
