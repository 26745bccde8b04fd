#include "dcb-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-toolkit-mends.h"
#include "dcb-wrap-layout.h"

/* A row with no keys starts a group. */
static const struct
{
  const char *title;
  const char *keys;
} rows[] = {
  { N_ ("General") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save As"), "<Control><Shift>s" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Help"), "F1" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("New Window"), "<Control><Shift>n" },
  { N_ ("Close Window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Board") },
  { N_ ("Move Between Lines"), "Left Right Up Down" },
  { N_ ("Previous or Next Permitted Line"), "Page_Up Page_Down" },
  { N_ ("Draw the Line"), "Return" },
  { N_ ("Zoom In, Out or to Fit"), "<Control>plus <Control>minus <Control>0" },

  { N_ ("Variants") },
  { N_ ("Go to the Settings"), "<Alt>0" },
  { N_ ("Go to a Tab of the Editor"), "<Alt>1...8" },
  { N_ ("Play This"), "F5" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Search"), "<Control>f" },
  { N_ ("Copy or Paste a Variant as Text"), "<Control>c <Control>v" },
  { N_ ("Points to Paint, While on the Board"), "0...9 minus" },
  { N_ ("Duplicate the Card in the Workshop"), "<Control>d" },
  { N_ ("Rename"), "F2" },

  { N_ ("Setting Up a Position") },
  { N_ ("Draw for Nobody or a Player, While on the Board"), "0...6" },
  { N_ ("Give the Move to the Next Player"), "<Control>t" },
  { N_ ("Solve, or Stop"), "<Control>r" },
  { N_ ("Clear the Position"), "<Control>Delete" },
  { N_ ("Copy or Paste a Position as Text"), "<Control>c <Control>v" },

  { N_ ("My Games") },
  { N_ ("Select a Game, or All Up to It"), "space <Shift>space" },
  { N_ ("Select All"), "<Control>a" },
  { N_ ("Stop Selecting"), "Escape" },
  { N_ ("Delete Game"), "Delete" },
  { N_ ("Tag Games"), "<Control>t" },
  { N_ ("Analyse Games"), "<Control>e" },
  { N_ ("Export Games as One File"), "<Control><Shift>e" },
  { N_ ("Practise a Player’s Mistakes"), "F5" },

  { N_ ("Playing") },
  { N_ ("Select a Table Card, Before or After the Line"), "1...6" },
  { N_ ("Play or Pick the Selected Cards"), "<Control>Return" },
  { N_ ("Back Them with a Force"), "f" },
  { N_ ("Pass"), "p" },
  { N_ ("Claim the Chain"), "c" },
  { N_ ("Play Cards After All"), "w" },
  { N_ ("My Hand"), "m" },
  { N_ ("Close the Hand, or Put the Cards Down"), "Escape" },
  { N_ ("Hint"), "h" },
  { N_ ("Rules in Force"), "r" },
  { N_ ("Move List"), "F9" },
  { N_ ("Resign"), "<Control>r" },
  { N_ ("End a Decided Game"), "<Control>e" },
  { N_ ("Pause the Clocks or the Computers"), "k" },

  { N_ ("Reviewing") },
  { N_ ("Previous or Next Turn"), "Left Right" },
  { N_ ("The Same, While on the Board"), "bracketleft bracketright" },
  { N_ ("Previous or Next Move"), "<Shift>Left <Shift>Right comma period" },
  { N_ ("Single Moves of This Turn"), "o" },
  { N_ ("Next Note in This Turn"), "t" },
  { N_ ("Menu of This Move"), "Menu <Shift>F10" },
  { N_ ("First or Last Move"), "Home End" },
  { N_ ("Autoplay"), "a" },
  { N_ ("Next Alternative to This Move"), "v" },
  { N_ ("Back to the Game Itself"), "g" },
  { N_ ("Next Marked Move"), "m" },
  { N_ ("Go to the Board"), "b" },
  { N_ ("Draw on the Board"), "d" },
  { N_ ("Back to the List of Moves"), "Escape" },
  { N_ ("Write a Comment"), "c" },
  { N_ ("Diagram Here"), "i" },
  { N_ ("Edit the Computer’s Sentence"), "e" },
  { N_ ("Adopt the Computer’s Notes"), "y" },
  { N_ ("Reject the Computer’s Notes"), "x" },
  { N_ ("Claim the Chain"), "<Shift>c" },
  { N_ ("Search Comments"), "<Control>f" },
  { N_ ("Make This the Main Line"), "<Control>m" },
  { N_ ("Delete from Here"), "Delete" },
  { N_ ("Move Numbers"), "n" },
  { N_ ("Chains and Loops"), "l" },
  { N_ ("Value of Each Move"), "h" },
  { N_ ("Keep Thinking About This Position"), "k" },
  { N_ ("Analyse the Game"), "<Control>e" },
  { N_ ("Game Details"), "<Control>i" },
  { N_ ("Copy or Paste a Move List"), "<Control>c <Control>v" },
  { N_ ("Replace This Move"), "<Control>r" },
  { N_ ("Insert a Move After This"), "Insert" },
  { N_ ("Remove This Move Only"), "<Shift>Delete" },

  { N_ ("Studies and Puzzles") },
  { N_ ("Make This a Puzzle"), "<Control>u" },
  { N_ ("Previous or Next Chapter"), "<Control>Page_Up <Control>Page_Down" },
  { N_ ("Move the Chapter Up or Down"), "<Alt>Up <Alt>Down" },
  { N_ ("Name and Place"), "F2" },
  { N_ ("Remove the Chapter"), "Delete" },
};

/* When its tab is first chosen: a hundred rows at once would keep the window waiting. */
static void
fill_topic (AdwPreferencesPage *topic, gpointer heading)
{
  GtkWidget *group = adw_preferences_group_new ();

  g_signal_handlers_disconnect_by_func (topic, fill_topic, heading);
  for (gsize i = GPOINTER_TO_SIZE (heading) + 1; i < G_N_ELEMENTS (rows) && rows[i].keys != NULL; i++)
    {
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (rows[i].title), NULL);

      adw_action_row_add_suffix (
          row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", rows[i].keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));
    }
  dcb_widget_mend_toolkit (group);
  adw_preferences_page_add (topic, ADW_PREFERENCES_GROUP (group));
}

void
dcb_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/app/dcb-shortcuts.ui");
  GtkStack *topics = GTK_STACK (gtk_builder_get_object (builder, "topics"));

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].keys == NULL)
      {
        GtkWidget *topic = adw_preferences_page_new ();

        g_signal_connect (topic, "map", G_CALLBACK (fill_topic), GSIZE_TO_POINTER (i));
        gtk_stack_add_titled (topics, topic, NULL, _ (rows[i].title));
      }
  dcb_stack_switcher_let_wrap (GTK_WIDGET (gtk_builder_get_object (builder, "tabs")));
  dcb_present_dialog (GTK_WIDGET (parent), GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}
