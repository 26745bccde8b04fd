#include "dcb-design-commands.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-editor-cards.h"
#include "dcb-editor-export.h"
#include "dcb-editor-print.h"
#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-problems.h"
#include "dcb-variant-clipboard.h"
#include "dcb-window.h"

/* On the page: the problem that was announced last. */
#define ANNOUNCED "dcb-announced-problem"

static DcbDesign *
design_of (GtkWidget *page)
{
  return DCB_DESIGN (dcb_page_get_open_file (DCB_PAGE (page)));
}

static const DcbRules *
rules_of (GtkWidget *page)
{
  return dcb_design_get_rules (design_of (page));
}

static void save (GtkWidget *page, gboolean copy);

static void
on_conflict_answer (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "copy"))
    save (page, TRUE);
}

static void
on_saved (GObject *asker, const GError *error)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "copy", _ ("Save as a C_opy"), ADW_RESPONSE_SUGGESTED },
                                    { NULL } };
  GtkWidget *page = GTK_WIDGET (asker);

  /* If the page has gone, the draft still has the variant. */
  if (dcb_window_outlasted (page, error))
    return;
  if (error == NULL)
    dcb_announce (page, _ ("Saved in your library"));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    dcb_ask (page, _ ("The File Has Changed"),
             _ ("Something else has changed this variant since it was opened. A copy keeps both."), responses,
             on_conflict_answer);
  else
    dcb_tell (page, _ ("Could Not Save"), error->message);
}

static void
save (GtkWidget *page, gboolean copy)
{
  g_autofree char *wanted = g_strdup (rules_of (page) != NULL ? rules_of (page)->variant->name : NULL);
  g_autofree char *notice = NULL;

  dcb_design_save (design_of (page), copy, G_OBJECT (page), on_saved);
  if (wanted == NULL || g_str_equal (wanted, rules_of (page)->variant->name))
    return;
  notice = g_strdup_printf (_ ("The name was taken, so this is now “%s”"), rules_of (page)->variant->name);
  dcb_window_toast (page, notice);
}

static void
play (GtkWidget *page)
{
  dcb_go_with_variant (page, "go.play-variant", rules_of (page)->variant);
}

static void
copy_as_text (GtkWidget *page)
{
  dcb_copy_variant (page, rules_of (page)->variant);
}

static void
print (GtkWidget *page)
{
  dcb_editor_print (page, rules_of (page));
}

static void export(GtkWidget *page, gboolean for_printing)
{
  (for_printing ? dcb_editor_export_pdf : dcb_editor_export_variant) (page, rules_of (page));
}

static void
export_cards (GtkWidget *page, DcbCardFormat format)
{
  dcb_editor_export_cards (page, rules_of (page), format);
}

static void
undo (GtkWidget *page)
{
  dcb_design_undo (design_of (page));
}

static void
redo (GtkWidget *page)
{
  dcb_design_redo (design_of (page));
}

static const DcbAction actions_that_need_rules[] = {
  { "editor.save", "<Control>s", G_CALLBACK (save), FALSE },
  { "editor.save-copy", NULL, G_CALLBACK (save), TRUE },
  { "editor.play", "F5", G_CALLBACK (play) },
  { "editor.copy", "<Control>c", G_CALLBACK (copy_as_text) },
  { "editor.print", "<Control>p", G_CALLBACK (print) },
  { "editor.export", NULL, G_CALLBACK (export), FALSE },
  { "editor.export-pdf", NULL, G_CALLBACK (export), TRUE },
  { NULL },
};

static const DcbAction actions_that_need_cards[] = {
  { "editor.export-cards", NULL, G_CALLBACK (export_cards), DCB_CARD_FILES_PNG },
  { "editor.export-sheet", NULL, G_CALLBACK (export_cards), DCB_CARD_FILES_SHEETS },
  { NULL },
};

static const DcbAction history_actions[] = {
  { "editor.undo", NULL, G_CALLBACK (undo) },
  { "editor.redo", NULL, G_CALLBACK (redo) },
  { NULL },
};

static void
on_changed (DcbPage *page, DcbDesign *design)
{
  const DcbRules *rules = dcb_design_get_rules (design);
  GPtrArray *problems = dcb_design_get_problems (design);
  const char *problem = problems->len > 0 ? ((DcbProblem *) problems->pdata[0])->message : NULL;

  for (const DcbAction *action = actions_that_need_rules; action->name != NULL; action++)
    dcb_page_enable (page, action->name, rules != NULL);
  for (const DcbAction *action = actions_that_need_cards; action->name != NULL; action++)
    dcb_page_enable (page, action->name, rules != NULL && dcb_rules_have_cards (rules));
  dcb_page_enable (page, "editor.undo", dcb_design_can_undo (design));
  dcb_page_enable (page, "editor.redo", dcb_design_can_redo (design));
  if (problem != NULL && dcb_page_is_shown (page) &&
      g_strcmp0 (problem, g_object_get_data (G_OBJECT (page), ANNOUNCED)) != 0)
    dcb_announce (GTK_WIDGET (page), problem);
  g_object_set_data_full (G_OBJECT (page), ANNOUNCED, g_strdup (problem), g_free);
}

static void
on_declined (DcbPage *page, const char *reason)
{
  if (dcb_page_is_shown (page))
    dcb_window_toast (GTK_WIDGET (page), reason);
}

/* Entries and spin buttons would take these keys for an undo of their own. */
static void
capture_history_keys (DcbPage *page)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>z"), gtk_named_action_new ("editor.undo")));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control><Shift>z|<Control>y"),
                              gtk_named_action_new ("editor.redo")));
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (keys));
}

void
dcb_page_set_design (DcbPage *page, DcbDesign *design)
{
  dcb_page_set_open_file (page, DCB_OPEN_FILE (design));
  dcb_page_add_actions (page, G_OBJECT (page), actions_that_need_rules);
  dcb_page_add_actions (page, G_OBJECT (page), actions_that_need_cards);
  dcb_page_add_actions (page, G_OBJECT (page), history_actions);
  capture_history_keys (page);
  /* After the page's own refresh, which may move the focus that an announcement needs. */
  g_signal_connect_object (design, "changed", G_CALLBACK (on_changed), page, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (design, "declined", G_CALLBACK (on_declined), page, G_CONNECT_SWAPPED);
  on_changed (page, design);
}
