#include "dcb-setting-group.h"

#include <glib/gi18n.h>

#include "dcb-setting-row.h"
#include "dcb-setting-search.h"
#include "dcb-widgets.h"

struct _DcbSettingGroupView
{
  AdwBin parent_instance;
  GtkWidget *list, *header, *fold, *title, *contents, *changed, *arrow;
  GtkWidget *footer; /* the deck's way to the workshop, once it has been opened */
  DcbDesign *design;
  DcbSettingGroup group;
  char *search;
};

G_DEFINE_FINAL_TYPE (DcbSettingGroupView, dcb_setting_group_view, ADW_TYPE_BIN)

static gboolean
is_searching (DcbSettingGroupView *self)
{
  return *self->search != '\0';
}

static gboolean
is_open (DcbSettingGroupView *self)
{
  return self->group == DCB_GROUP_COMMON || gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->fold));
}

static gboolean
is_asked_for (DcbSettingGroupView *self, const char *key)
{
  return is_searching (self) ? dcb_design_key_matches (self->design, key, self->search) : is_open (self);
}

static gboolean
is_wanted (DcbSettingGroupView *self, const char *key)
{
  return is_asked_for (self, key) || dcb_design_has_problem (self->design, key);
}

/* Counted from 1, after the header; NULL past the last. */
static DcbSettingRow *
row_at (DcbSettingGroupView *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), index);

  return DCB_IS_SETTING_ROW (row) ? DCB_SETTING_ROW (row) : NULL;
}

static void
remove_rows (DcbSettingGroupView *self, GPtrArray *keys, gboolean unwanted_too)
{
  DcbSettingRow *row;

  for (int index = 1; (row = row_at (self, index)) != NULL;)
    {
      const char *key = dcb_setting_row_get_key (row);

      if (g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL) && (!unwanted_too || is_wanted (self, key)))
        index++;
      else
        gtk_list_box_remove (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
    }
}

/* Returns how many there are then. */
static int
add_and_refresh_rows (DcbSettingGroupView *self, GPtrArray *keys)
{
  int index = 1;

  for (guint i = 0; i < keys->len; i++)
    {
      DcbSettingRow *row = row_at (self, index);
      gboolean is_there = row != NULL && g_str_equal (dcb_setting_row_get_key (row), keys->pdata[i]);

      if (!is_there && is_wanted (self, keys->pdata[i]))
        gtk_list_box_insert (GTK_LIST_BOX (self->list), dcb_setting_row_new (self->design, keys->pdata[i]), index);
      else if (!is_there)
        continue;
      dcb_setting_row_refresh (row_at (self, index++));
    }
  /* Left over if cards have changed places. */
  while (row_at (self, index) != NULL)
    gtk_list_box_remove (GTK_LIST_BOX (self->list), GTK_WIDGET (row_at (self, index)));
  return index - 1;
}

static char *
title_of (DcbSettingGroupView *self)
{
  int size = dcb_variant_deck_size (dcb_design_get_variant (self->design));

  return self->group == DCB_GROUP_DECK ? g_strdup_printf (ngettext ("Deck of %d Card", "Deck of %d Cards", size), size)
                                       : g_strdup (_ (dcb_setting_group_labels[self->group]));
}

static void
show_header (DcbSettingGroupView *self, GPtrArray *keys)
{
  const DcbVariant *variant = dcb_design_get_variant (self->design);
  g_autoptr (GString) contents = g_string_new (NULL);
  g_autofree char *title = title_of (self);
  g_autofree char *tally = NULL;
  int changed = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      const DcbSetting *setting = dcb_setting_find (keys->pdata[i]);

      changed += dcb_design_has_changed (self->design, keys->pdata[i]);
      g_string_append_printf (contents, "%s%s", i > 0 ? ", " : "",
                              setting != NULL
                                  ? _ (setting->label)
                                  : dcb_variant_card_name (variant, dcb_variant_key_card (variant, keys->pdata[i])));
    }
  tally = g_strdup_printf (ngettext ("%d changed", "%d changed", changed), changed);
  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_label_set_text (GTK_LABEL (self->contents), g_strdelimit (contents->str, "\r\n", ' '));
  gtk_label_set_text (GTK_LABEL (self->changed), tally);
  gtk_widget_set_visible (self->changed, changed > 0);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->arrow), is_open (self) ? "pan-up-symbolic" : "pan-down-symbolic");
  dcb_widget_set_label (self->fold, title);
  dcb_widget_set_description (self->fold, contents->str);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->fold), GTK_ACCESSIBLE_STATE_EXPANDED, is_open (self), -1);
}

static void
show_footer (DcbSettingGroupView *self)
{
  gboolean wanted = self->group == DCB_GROUP_DECK && is_open (self) && !is_searching (self);

  if (wanted && self->footer == NULL)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add a Card of Your Own"), "action-name", "editor.workshop",
                        "css-classes", (const char *[]){ "flat", "list-button", NULL }, NULL);

      self->footer =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, "child", button, NULL);
      gtk_list_box_append (GTK_LIST_BOX (self->list), self->footer);
    }
  if (self->footer != NULL)
    gtk_widget_set_visible (self->footer, wanted);
}

static gboolean
refresh (DcbSettingGroupView *self, gboolean afresh)
{
  g_autoptr (GPtrArray) keys = dcb_setting_group_keys (self->group, dcb_design_get_variant (self->design));
  gboolean has_header = self->group != DCB_GROUP_COMMON && !is_searching (self), matches = FALSE;
  int rows;

  remove_rows (self, keys, afresh);
  rows = add_and_refresh_rows (self, keys);
  if (has_header)
    show_header (self, keys);
  show_footer (self);
  gtk_widget_set_visible (self->header, has_header);
  gtk_widget_set_visible (GTK_WIDGET (self), has_header || rows > 0);
  for (guint i = 0; i < keys->len; i++)
    matches |= is_asked_for (self, keys->pdata[i]);
  return matches;
}

static void
on_toggled (DcbSettingGroupView *self)
{
  refresh (self, TRUE);
}

gboolean
dcb_setting_group_view_refresh (DcbSettingGroupView *self, const char *search)
{
  g_autofree char *former = self->search;

  self->search = g_strstrip (g_strdup (search));
  return refresh (self, !g_str_equal (former, self->search));
}

static void
dcb_setting_group_view_finalize (GObject *object)
{
  g_object_unref (DCB_SETTING_GROUP_VIEW (object)->design);
  g_free (DCB_SETTING_GROUP_VIEW (object)->search);
  G_OBJECT_CLASS (dcb_setting_group_view_parent_class)->finalize (object);
}

static void
dcb_setting_group_view_class_init (DcbSettingGroupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_setting_group_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-setting-group.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, list);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, header);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, fold);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, title);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, contents);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, changed);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingGroupView, arrow);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
dcb_setting_group_view_init (DcbSettingGroupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->search = g_strdup ("");
}

GtkWidget *
dcb_setting_group_view_new (DcbDesign *design, DcbSettingGroup group)
{
  DcbSettingGroupView *self = g_object_new (DCB_TYPE_SETTING_GROUP_VIEW, NULL);

  self->design = g_object_ref (design);
  self->group = group;
  dcb_widget_set_label (self->list, _ (dcb_setting_group_labels[group]));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->fold), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  return GTK_WIDGET (self);
}
