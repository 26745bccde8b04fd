#include "dcb-number-entry.h"

#include <glib/gi18n.h>

#include "dcb-toolkit-mends.h"

/* Set on the spin button while its text is the user's, and must be left as it is. */
#define TYPING "dcb-typing"

static gboolean
read_number (GtkSpinButton *spin, gboolean zero_is_off, double *number)
{
  g_autofree char *text = g_strstrip (g_utf8_casefold (gtk_editable_get_text (GTK_EDITABLE (spin)), -1));
  g_autofree char *off = g_utf8_casefold (_ ("Off"), -1);
  gint64 whole = 0;
  gboolean read = (zero_is_off && g_str_equal (text, off)) ||
                  g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &whole, NULL);

  *number = (double) whole;
  return read;
}

/* Less than the least may be the start of a larger number, so it waits. */
static gboolean
is_whole (GtkSpinButton *spin, gboolean zero_is_off, double *number)
{
  double least = gtk_adjustment_get_lower (gtk_spin_button_get_adjustment (spin));

  return read_number (spin, zero_is_off, number) && (*number >= least || *number < 0);
}

static void
on_text (GtkSpinButton *spin, gpointer zero_is_off)
{
  double number, least, most;

  if (!is_whole (spin, zero_is_off != NULL, &number))
    return;
  gtk_spin_button_get_range (spin, &least, &most);
  if (CLAMP (number, least, most) == gtk_spin_button_get_value (spin))
    return;
  g_object_set_data (G_OBJECT (spin), TYPING, spin);
  gtk_spin_button_set_value (spin, number);
  g_object_set_data (G_OBJECT (spin), TYPING, NULL);
}

/* Text that has not counted by now gives way to the value. */
static int
on_input (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
  return TRUE;
}

static gboolean
on_output (GtkSpinButton *spin, gpointer zero_is_off)
{
  if (g_object_get_data (G_OBJECT (spin), TYPING) != NULL)
    return TRUE;
  if (zero_is_off == NULL || gtk_spin_button_get_value_as_int (spin) != 0)
    return FALSE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (spin)), _ ("Off")))
    gtk_editable_set_text (GTK_EDITABLE (spin), _ ("Off"));
  return TRUE;
}

/* A digit takes the place of the word. */
static void
on_insert (GtkEditable *text, const char *inserted, int length, int *position)
{
  if (!g_str_equal (gtk_editable_get_text (text), _ ("Off")))
    return;
  gtk_editable_delete_text (text, 0, -1);
  *position = 0;
}

void
dcb_number_entry_set_up (GtkWidget *spin_button, int least, int most, gboolean zero_is_off)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (spin_button);

  gtk_spin_button_set_numeric (spin, !zero_is_off);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), zero_is_off ? (int) MAX (3, g_utf8_strlen (_ ("Off"), -1)) : 3);
  g_signal_connect (spin, "input", G_CALLBACK (on_input), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (on_output), GINT_TO_POINTER (zero_is_off));
  gtk_spin_button_configure (spin, gtk_adjustment_new (CLAMP (0, least, most), least, most, 1, 5, 0), 1, 0);
  g_signal_connect (spin, "changed", G_CALLBACK (on_text), GINT_TO_POINTER (zero_is_off));
  if (zero_is_off)
    g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "insert-text", G_CALLBACK (on_insert), NULL);
  dcb_widget_ignore_wheel (spin_button);
}
