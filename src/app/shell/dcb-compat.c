#include "dcb-compat.h"

#include <glib/gi18n.h>

#include "dcb-dialog-watch.h"
#include "dcb-lapse.h"
#include "dcb-tail-guard.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

enum
{
  LONGEST_FILE_NAME = 60,
  LONGEST_BODY = 1500
};

typedef struct
{
  GtkWidget *parent;
  GCallback callback;
} Reply;

static Reply *
reply_new (GtkWidget *parent, GCallback callback)
{
  Reply *reply = g_new (Reply, 1);

  *reply = (Reply){ g_object_ref (parent), callback };
  return reply;
}

static void
reply_free (gpointer data, GClosure *closure)
{
  g_object_unref (((Reply *) data)->parent);
  g_free (data);
}

static gboolean
is_awaited (const Reply *reply)
{
  return reply->callback != NULL && gtk_widget_get_root (reply->parent) != NULL;
}

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
on_file_response (GtkNativeDialog *dialog, int response, Reply *reply)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog)) : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files) && is_awaited (reply); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      ((DcbFileChosen) reply->callback) (reply->parent, file);
    }
  g_object_unref (dialog);
}

static void
run_chooser (GtkFileChooserNative *dialog, gpointer parent, DcbFileChosen chosen)
{
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_file_response), reply_new (parent, G_CALLBACK (chosen)),
                         reply_free, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  dcb_dialogs_add_native (GTK_NATIVE_DIALOG (dialog));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static GtkFileChooserNative *
new_open_chooser (GtkWidget *parent, const char *title, const char *kind, const char *suffixes)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, window_of (parent), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_auto (GStrv) each = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (known, kind);
  for (char **suffix = each; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (known, *suffix);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), known);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), all);
  return dialog;
}

void
dcb_choose_file_to_open (GtkWidget *parent, const char *title, const char *kind, const char *suffixes,
                         DcbFileChosen chosen)
{
  run_chooser (new_open_chooser (parent, title, kind, suffixes), parent, chosen);
}

void
dcb_choose_files_to_open (GtkWidget *parent, const char *title, const char *kind, const char *suffixes,
                          DcbFileChosen chosen)
{
  GtkFileChooserNative *dialog = new_open_chooser (parent, title, kind, suffixes);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), TRUE);
  run_chooser (dialog, parent, chosen);
}

void
dcb_choose_file_in (GtkWidget *parent, const char *title, GFile *folder, DcbFileChosen chosen)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, window_of (parent), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), folder, NULL);
  run_chooser (dialog, parent, chosen);
}

static char *
shorten (const char *text, glong most)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_utf8_substring (valid, 0, MIN (most, g_utf8_strlen (valid, -1)));
}

void
dcb_choose_file_to_save (GtkWidget *parent, const char *title, const char *name, const char *suffix,
                         DcbFileChosen chosen)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, window_of (parent), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *stem = g_strdelimit (shorten (name, LONGEST_FILE_NAME), "/\\\n\r\t", ' ');
  const char *visible = stem + strspn (stem, ". ~");
  g_autofree char *suggestion = g_strconcat (*visible != '\0' ? visible : _ ("Untitled"), ".", suffix, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggestion);
  run_chooser (dialog, parent, chosen);
}

void
dcb_choose_folder (GtkWidget *parent, const char *title, DcbFileChosen chosen)
{
  run_chooser (
      gtk_file_chooser_native_new (title, window_of (parent), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL),
      parent, chosen);
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  if (is_awaited (reply))
    ((DcbAnswered) reply->callback) (reply->parent, response);
}

/* libadwaita 1.2 has other buttons for a narrow dialog, and would leave the focus on the topmost, whatever it does. */
static void
focus_default (GtkWindow *dialog)
{
  if (gtk_window_get_default_widget (dialog) != NULL)
    gtk_widget_grab_focus (gtk_window_get_default_widget (dialog));
}

void
dcb_ask (GtkWidget *parent, const char *heading, const char *body, const DcbResponse *responses, DcbAnswered answered)
{
  g_autofree char *short_body = shorten (body != NULL ? body : "", LONGEST_BODY);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (parent), heading, short_body));

  for (const DcbResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response == responses || response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  adw_message_dialog_set_close_response (dialog, responses[0].id);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  dcb_widget_mend_toolkit (GTK_WIDGET (dialog));
  dcb_tail_guard_install (GTK_WINDOW (dialog));
  g_signal_connect (dialog, "notify::default-widget", G_CALLBACK (focus_default), NULL);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_answer), reply_new (parent, G_CALLBACK (answered)),
                         reply_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
dcb_tell (GtkWidget *parent, const char *heading, const char *body)
{
  const DcbResponse responses[] = { { "close", _ ("_Close") }, { NULL } };

  dcb_ask (parent, heading, body, responses, NULL);
}

void
dcb_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL)
    return;
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* Orca reads a change in the focused widget's description, and nothing else that GTK 4.8 can send. */
  static GtkWidget *speaker;

  if (speaker != NULL)
    dcb_widget_restore_description (speaker);
  g_set_weak_pointer (&speaker, gtk_root_get_focus (root));
  if (speaker != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
#endif
}

void
dcb_show_about (GtkWindow *parent)
{
  adw_show_about_window (
      parent, "title", _ ("About"), "application-name", _ ("Dots, Cards and Boxes"), "application-icon",
      DCB_APPLICATION_ID, "version", DCB_VERSION, "comments",
      _ ("Dots and boxes, with cards that limit where your opponent may draw. Play it, design house rules and review your games."),
      "developer-name", _ ("The Dots, Cards and Boxes contributors"), "license-type", GTK_LICENSE_GPL_3_0,
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
on_uri_shown (GObject *source, GAsyncResult *result, gpointer data)
{
  Reply *reply = data;

  if (!g_app_info_launch_default_for_uri_finish (result, NULL) && gtk_widget_get_visible (reply->parent))
    ((DcbUnopened) reply->callback) (GTK_WINDOW (reply->parent));
  reply_free (reply, NULL);
}

void
dcb_show_uri (GtkWindow *parent, const char *uri, DcbUnopened unopened)
{
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (parent)));

  g_app_info_launch_default_for_uri_async (uri, G_APP_LAUNCH_CONTEXT (context), NULL, on_uri_shown,
                                           reply_new (GTK_WIDGET (parent), G_CALLBACK (unopened)));
}

void
dcb_present_dialog (GtkWidget *parent, GtkWindow *dialog)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *window = GTK_WIDGET (window_of (parent));
  double scale = dcb_widget_text_scale (window);
  int width, height;

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  dcb_widget_mend_toolkit (GTK_WIDGET (dialog));
  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN ((int) (width * scale), gtk_widget_get_width (window)),
                               MIN ((int) (height * scale), MAX (height, gtk_widget_get_height (window))));
  gtk_window_set_transient_for (dialog, window_of (parent));
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}
