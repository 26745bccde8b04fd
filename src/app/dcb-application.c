#include "dcb-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

#include "dcb-compat.h"
#include "dcb-go.h"
#include "dcb-preferences.h"
#include "dcb-routes.h"
#include "dcb-shortcuts.h"
#include "dcb-spares.h"
#include "dcb-start-page.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (DcbApplication, dcb_application, ADW_TYPE_APPLICATION)

static GtkWindow *
add_window (GApplication *application)
{
  GtkWindow *window = GTK_WINDOW (dcb_window_new (GTK_APPLICATION (application)));

  dcb_routes_install (DCB_WINDOW (window));
  gtk_window_present (window);
  return window;
}

static GtkWindow *
front_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  return window != NULL ? window : add_window (application);
}

/* After a crash, the newest interrupted work comes back by itself. The start page lists the rest. */
static void
dcb_application_activate (GApplication *application)
{
  dcb_start_page_resume_interrupted (DCB_START_PAGE (dcb_window_get_page (DCB_WINDOW (add_window (application)))));
}

static void
dcb_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    dcb_go_to_file (GTK_WIDGET (add_window (application)), files[i]);
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  add_window (application);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  dcb_preferences_show (front_window (application));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  dcb_shortcuts_show (front_window (application));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  dcb_show_about (front_window (application));
}

/* Window by window, so that each can keep its work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

/* The drafts stay locked, so that the work comes back at the next start, as after a crash. */
static gboolean
on_told_to_end (gpointer number)
{
  for (GList *window = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())); window != NULL;
       window = window->next)
    if (DCB_IS_WINDOW (window->data))
      dcb_page_flush (dcb_window_get_page (window->data), NULL);
  dcb_open_file_flush_all ();
  g_settings_sync ();
  dcb_spares_settle ();
  signal (GPOINTER_TO_INT (number), SIG_DFL);
  raise (GPOINTER_TO_INT (number));
  return G_SOURCE_REMOVE;
}

static void
catch_ending_signals (void)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction before;

  /* After any keys that are still waiting to be handled; and not for one that is ignored, as under nohup. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      g_unix_signal_add_full (G_PRIORITY_HIGH_IDLE, numbers[i], on_told_to_end, GINT_TO_POINTER (numbers[i]), NULL);
}

static void
dcb_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", on_new_window },
    { "preferences", on_preferences },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
    { "quit", on_quit },
  };
  static const char *const keys[][3] = {
    { "app.new-window", "<Control><Shift>n" },
    { "app.preferences", "<Control>comma" },
    { "app.shortcuts", "<Control>question" },
    { "app.quit", "<Control>q" },
  };

  G_APPLICATION_CLASS (dcb_application_parent_class)->startup (application);
  /* A write past a file size limit should be an error like any other, and not the end of the program. */
  signal (SIGXFSZ, SIG_IGN);
  catch_ending_signals ();
  dcb_widgets_init ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), keys[i][0], &keys[i][1]);
}

static void
dcb_application_shutdown (GApplication *application)
{
  G_APPLICATION_CLASS (dcb_application_parent_class)->shutdown (application);
  dcb_spares_settle ();
}

static int
dcb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("dots-cards-boxes %s\n", DCB_VERSION);
  return 0;
}

static void
dcb_application_class_init (DcbApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = dcb_application_startup;
  application_class->shutdown = dcb_application_shutdown;
  application_class->activate = dcb_application_activate;
  application_class->open = dcb_application_open;
  application_class->handle_local_options = dcb_application_handle_local_options;
}

static void
dcb_application_init (DcbApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE, _ ("Show the version"),
                                 NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

GApplication *
dcb_application_new (void)
{
  GApplication *self = g_object_new (DCB_TYPE_APPLICATION, "application-id", DCB_APPLICATION_ID, "flags",
                                     G_APPLICATION_HANDLES_OPEN, NULL);

  g_application_set_resource_base_path (self, "/dcb/app");
  return self;
}
