#include "dcb-tag-button.h"

#include <glib/gi18n.h>

#include "dcb-game-search.h"
#include "dcb-widgets.h"

enum
{
  MOST_TAGS = 30,
  LONGEST_TAG = 28 /* characters */
};

struct _DcbTagButton
{
  AdwBin parent_instance;
  GtkEditable *search;
  GMenu *menu; /* as it will be when it is next opened */
};

G_DEFINE_FINAL_TYPE (DcbTagButton, dcb_tag_button, ADW_TYPE_BIN)

char *
dcb_tag_shorten (const char *tag)
{
  g_autofree char *start = g_utf8_substring (tag, 0, MIN (g_utf8_strlen (tag, -1), LONGEST_TAG));

  return g_strconcat (start, g_str_equal (start, tag) ? "" : "…", NULL);
}

/* The tag takes the place of any others, and the words stay. */
static void
choose (GtkWidget *widget, const char *action, GVariant *key)
{
  GtkEditable *search = DCB_TAG_BUTTON (widget)->search;
  g_auto (GStrv) words = g_strsplit (gtk_editable_get_text (search), " ", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    if (**word != '#' && **word != '\0')
      g_string_append_printf (text, "%s ", *word);
  if (*g_variant_get_string (key, NULL) != '\0')
    g_string_append_printf (text, "#%s", g_variant_get_string (key, NULL));
  gtk_editable_set_text (search, g_strchomp (text->str));
}

static void
add_item (GMenu *menu, const char *label, const char *key)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, "tags.choose", "s", key);
  g_menu_append_item (menu, item);
}

void
dcb_tag_button_show (DcbTagButton *self, GPtrArray *entries, GtkEditable *search)
{
  g_autoptr (GArray) uses = dcb_collection_count_tags (entries);

  self->search = search;
  g_clear_object (&self->menu);
  self->menu = g_menu_new ();
  add_item (self->menu, _ ("All Games"), "");
  for (guint i = 0; i < MIN (uses->len, MOST_TAGS); i++)
    {
      const DcbTagUse *use = &g_array_index (uses, DcbTagUse, i);
      g_autofree char *tag = dcb_tag_shorten (use->tag);
      g_autofree char *label = g_strdup_printf ("%s (%d)", tag, use->games);

      add_item (self->menu, label, use->key);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), uses->len > 0);
}

static void
make_menu (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (DCB_TAG_BUTTON (self)->menu));
}

static void
dcb_tag_button_finalize (GObject *object)
{
  g_clear_object (&DCB_TAG_BUTTON (object)->menu);
  G_OBJECT_CLASS (dcb_tag_button_parent_class)->finalize (object);
}

static void
dcb_tag_button_class_init (DcbTagButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_tag_button_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "tags.choose", "s", choose);
}

static void
dcb_tag_button_init (DcbTagButton *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Tags"), NULL);

  dcb_widget_set_label (button, _ ("Tags"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), button);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
