#include "dcb-head-to-head.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-player-record.h"
#include "dcb-toolkit-mends.h"

enum
{
  MOST_RIVALRIES = 15
};

gboolean
dcb_show_head_to_head (GtkListBox *box, GPtrArray *entries)
{
  g_autoptr (GArray) rivalries = dcb_collection_tally (entries);
  int count = (int) MIN (rivalries->len, MOST_RIVALRIES);
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (box, count)) != NULL)
    gtk_list_box_remove (box, GTK_WIDGET (old));
  for (int i = 0; i < count; i++)
    {
      const DcbRivalry *rivalry = &g_array_index (rivalries, DcbRivalry, i);
      int ahead = rivalry->wins[1] > rivalry->wins[0];
      g_autofree char *leader = dcb_name_player (rivalry->names[ahead], rivalry->computers[ahead]);
      g_autofree char *other = dcb_name_player (rivalry->names[!ahead], rivalry->computers[!ahead]);
      g_autofree char *markup = g_markup_printf_escaped (_ ("%s vs %s"), leader, other);
      /* Translators: how the first of two players has done against the second */
      g_autofree char *tally =
          g_strdup_printf (_ ("Won %d, lost %d, tied %d"), rivalry->wins[ahead], rivalry->wins[!ahead], rivalry->ties);

      if (gtk_list_box_get_row_at_index (box, i) == NULL)
        {
          GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title-lines", 3, NULL);

          dcb_widget_mend_toolkit (row);
          gtk_list_box_append (box, row);
        }
      g_object_set (gtk_list_box_get_row_at_index (box, i), "title", markup, "subtitle", tally, NULL);
    }
  return count > 0;
}
