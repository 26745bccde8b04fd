#include "dcb-player-row.h"

#include <glib/gi18n.h>

#include "dcb-picture.h"
#include "dcb-player.h"
#include "dcb-widgets.h"

struct _DcbPlayerRow
{
  GtkListBoxRow parent_instance;
  DcbPicture *emblem;
  GtkEntry *name;
  GtkDropDown *colours;
  GtkDropDown *kinds; /* a person, then each level */
  int colour;
};

G_DEFINE_FINAL_TYPE (DcbPlayerRow, dcb_player_row, GTK_TYPE_LIST_BOX_ROW)

static guint colour_chosen;

void
dcb_player_row_set_colour (DcbPlayerRow *self, int colour)
{
  self->colour = colour;
  gtk_drop_down_set_selected (self->colours, colour);
  gtk_entry_set_placeholder_text (self->name, dcb_colour_name (colour));
  dcb_picture_show_emblem (self->emblem, colour);
}

int
dcb_player_row_get_colour (DcbPlayerRow *self)
{
  return self->colour;
}

static void
on_colour_selected (DcbPlayerRow *self)
{
  int old = self->colour;
  int chosen = (int) gtk_drop_down_get_selected (self->colours);

  if (chosen == old || chosen < 0)
    return;
  dcb_player_row_set_colour (self, chosen);
  g_signal_emit (self, colour_chosen, 0, old);
}

static void
on_kind_selected (DcbPlayerRow *self)
{
  int level = (int) gtk_drop_down_get_selected (self->kinds) - 1;

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->kinds), level >= 0 ? dcb_level_description (level) : NULL);
}

static void
name_control (GtkWidget *control, char *label)
{
  dcb_widget_set_label (control, label);
  g_free (label);
}

DcbPlayerRow *
dcb_player_row_new (int seat, const DcbSeated *player)
{
  DcbPlayerRow *self = g_object_new (DCB_TYPE_PLAYER_ROW, NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->name), player->name);
  dcb_player_row_set_colour (self, player->colour);
  g_signal_connect_swapped (self->colours, "notify::selected", G_CALLBACK (on_colour_selected), self);
  g_signal_connect_swapped (self->kinds, "notify::selected", G_CALLBACK (on_kind_selected), self);
  gtk_drop_down_set_selected (self->kinds, player->level + 1);
  name_control (GTK_WIDGET (self->name), g_strdup_printf (_ ("Name of Player %d"), seat + 1));
  name_control (GTK_WIDGET (self->colours), g_strdup_printf (_ ("Colour of Player %d"), seat + 1));
  name_control (GTK_WIDGET (self->kinds), g_strdup_printf (_ ("Who Plays Seat %d"), seat + 1));
  return self;
}

void
dcb_player_row_align (DcbPlayerRow *const *rows, int count)
{
  g_autoptr (GtkSizeGroup) colours = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) kinds = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (int i = 0; i < count; i++)
    {
      gtk_size_group_add_widget (colours, GTK_WIDGET (rows[i]->colours));
      gtk_size_group_add_widget (kinds, GTK_WIDGET (rows[i]->kinds));
    }
}

DcbSeated
dcb_player_row_dup_player (DcbPlayerRow *self)
{
  return (DcbSeated){ g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name)))), self->colour,
                      (int) gtk_drop_down_get_selected (self->kinds) - 1 };
}

static void
dcb_player_row_class_init (DcbPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  colour_chosen = g_signal_new ("colour-chosen", DCB_TYPE_PLAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, colours);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, kinds);
}

static void
dcb_player_row_init (DcbPlayerRow *self)
{
  g_autoptr (GtkStringList) colours = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int colour = 0; colour < DCB_N_COLOURS; colour++)
    gtk_string_list_append (colours, dcb_colour_name (colour));
  gtk_string_list_append (kinds, _ ("Person"));
  for (int level = 0; level < DCB_N_LEVELS; level++)
    gtk_string_list_take (kinds, g_strdup_printf (_ ("Computer: %s"), dcb_level_name (level)));
  gtk_drop_down_set_model (self->colours, G_LIST_MODEL (colours));
  gtk_drop_down_set_model (self->kinds, G_LIST_MODEL (kinds));
}
