#include "dcb-move-list.h"

#include <glib/gi18n.h>

#include "dcb-widgets.h"
#include "dcb-words.h"

struct _DcbMoveList
{
  AdwBin parent_instance;
  GtkStringList *sentences; /* newest first, so that the latest is in view without scrolling */
  const DcbNode *last;
  guint edition;
};

G_DEFINE_FINAL_TYPE (DcbMoveList, dcb_move_list, ADW_TYPE_BIN)

void
dcb_move_list_show (DcbMoveList *self, const DcbGame *game, guint edition, const DcbNode *last)
{
  const DcbNode *shown = self->last != NULL && self->edition == edition ? self->last : game->root;
  const DcbNode *common = shown;
  g_autofree const DcbNode **added = g_new0 (const DcbNode *, last->number + 1);
  g_auto (GStrv) sentences = g_new0 (char *, last->number + 1);
  DcbPosition position;
  int count = 0;

  for (const DcbNode *node = last; node != common;)
    if (common->number > node->number)
      common = common->parent;
    else
      {
        added[count++] = node;
        node = node->parent;
      }
  dcb_game_position (game, common, &position);
  while (count-- > 0)
    {
      g_autofree char *sentence = dcb_game_describe_move (game, &position, &added[count]->move);

      sentences[count] = g_strdup_printf ("%d. %s", added[count]->number, sentence);
      dcb_position_apply (&position, &added[count]->move);
    }
  gtk_string_list_splice (self->sentences, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->sentences)) - common->number,
                          (const char *const *) sentences);
  if (last != shown)
    gtk_widget_activate_action (
        gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))), "list.scroll-to-item",
        "u", 0);
  self->last = last;
  self->edition = edition;
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "max-width-chars", 24, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  const char *sentence = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (label), sentence);
  dcb_widget_set_label (gtk_widget_get_parent (label), sentence);
}

static void
dcb_move_list_class_init (DcbMoveListClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = dcb_bin_focus_as_one_stop;
}

static void
dcb_move_list_init (DcbMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  self->sentences = gtk_string_list_new (NULL);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->sentences))), factory);
  gtk_widget_add_css_class (list, "move-list");
  dcb_widget_set_label (list, _ ("Moves"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "child", list, NULL));
}
