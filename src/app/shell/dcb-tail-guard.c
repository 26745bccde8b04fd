#include "dcb-tail-guard.h"

#include "dcb-tails.h"

/* One for the whole program, since the first half may have gone to a menu or a dialog. */
static DcbTails tails;
static gboolean is_tail; /* of the event that is being handled */

void
dcb_tail_guard_raise (void)
{
  dcb_tails_guard (&tails);
}

static guint
tail_interval (GdkEvent *event)
{
  int double_click;

  g_object_get (gtk_settings_get_for_display (gdk_event_get_display (event)), "gtk-double-click-time", &double_click,
                NULL);
  return MAX (double_click, DCB_TAIL_MS);
}

static gboolean
presses_buttons (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter || key == GDK_KEY_space ||
         key == GDK_KEY_KP_Space;
}

static gboolean
note_event (GdkEvent *event)
{
  guint32 time = gdk_event_get_time (event);
  double x = 0, y = 0;

  switch (gdk_event_get_event_type (event))
    {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
      gdk_event_get_position (event, &x, &y);
      return dcb_tails_click (&tails, time, tail_interval (event), gdk_event_get_surface (event), x, y);
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
      dcb_tails_release_click (&tails, time);
      return FALSE;
    case GDK_KEY_PRESS:
      return !gdk_key_event_is_modifier (event) &&
             dcb_tails_key (&tails, time, tail_interval (event), gdk_key_event_get_keycode (event)) &&
             presses_buttons (gdk_key_event_get_keyval (event));
    case GDK_KEY_RELEASE:
      dcb_tails_release_key (&tails, time, gdk_key_event_get_keycode (event));
      return FALSE;
    default:
      return FALSE;
    }
}

static gboolean
on_any_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  is_tail = note_event (g_value_peek_pointer (&values[1]));
  return TRUE;
}

static gboolean
on_window_event (void)
{
  return is_tail;
}

void
dcb_tail_guard_install (GtkWindow *window)
{
  static gulong hook;
  GtkEventController *events = gtk_event_controller_legacy_new ();

  if (hook == 0)
    {
      g_type_class_unref (g_type_class_ref (GDK_TYPE_SURFACE));
      hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, on_any_event, NULL, NULL);
    }
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (on_window_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
