#include "dcb-editor-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-export.h"
#include "dcb-editor-panels.h"
#include "dcb-editor-print.h"
#include "dcb-focus-keeper.h"
#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-problem-box.h"
#include "dcb-problems.h"
#include "dcb-toolkit-mends.h"
#include "dcb-window.h"
#include "dcb-wrap-layout.h"

struct _DcbEditorPage
{
  DcbPage parent_instance;
  GtkWidget *title, *menu_button, *settings, *tabs, *stack, *errors, *changes;
  GPtrArray *panels;
  DcbDesign *design;
  char *problem; /* the one that was announced last */
};

G_DEFINE_FINAL_TYPE (DcbEditorPage, dcb_editor_page, DCB_TYPE_PAGE)

static const char *const actions_that_need_rules[] = { "editor.play",   "editor.save",       "editor.save-copy",
                                                       "editor.export", "editor.export-pdf", "editor.print" };

static void
refresh (DcbEditorPage *self)
{
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));
  GtkWidget *widget = GTK_WIDGET (self);
  const char *name = dcb_variant_display_name (dcb_design_get_variant (self->design));
  gboolean valid = dcb_design_get_rules (self->design) != NULL, saved = dcb_design_is_saved (self->design);

  dcb_page_set_title (DCB_PAGE (self), name);
  adw_window_title_set_title (ADW_WINDOW_TITLE (self->title), name);
  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->title), saved ? _ ("Saved in your library") : _ ("Not saved"));
  for (gsize i = 0; i < G_N_ELEMENTS (actions_that_need_rules); i++)
    gtk_widget_action_set_enabled (widget, actions_that_need_rules[i], valid);
  gtk_widget_action_set_enabled (widget, "editor.undo", dcb_design_can_undo (self->design));
  gtk_widget_action_set_enabled (widget, "editor.redo", dcb_design_can_redo (self->design));
  dcb_box_show_problems (GTK_BOX (self->errors), self->design, NULL);
  for (guint i = 0; i < self->panels->len; i++)
    dcb_panel_refresh (self->panels->pdata[i]);
  dcb_focus_keeper_finish (keeper);
}

static void
on_changed (DcbEditorPage *self)
{
  GPtrArray *problems = dcb_design_get_problems (self->design);
  g_autofree char *former = self->problem;

  self->problem = problems->len > 0 ? g_strdup (((DcbProblem *) problems->pdata[0])->message) : NULL;
  refresh (self);
  if (self->problem != NULL && g_strcmp0 (self->problem, former) != 0)
    dcb_announce (GTK_WIDGET (self), self->problem);
}

static void save (DcbEditorPage *self, gboolean copy);

static void
on_conflict_answer (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "copy"))
    save (DCB_EDITOR_PAGE (page), TRUE);
}

static void
on_saved (GObject *asker, const GError *error)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "copy", _ ("Save as a C_opy"), ADW_RESPONSE_SUGGESTED },
                                    { NULL } };
  GtkWidget *page = GTK_WIDGET (asker);

  /* If the page has gone, the draft still has the variant. */
  if (dcb_window_of (page) == NULL)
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
save (DcbEditorPage *self, gboolean copy)
{
  dcb_design_save (self->design, copy, G_OBJECT (self), on_saved);
}

static GtkWidget *
spinner_around (GtkWidget *widget)
{
  return widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_SPIN_BUTTON) : NULL;
}

/* Left to itself, a typed number takes effect while the focus is moving. That is too late for an action, and the
 * refresh could destroy the widget that the focus is on its way to. */
static void
finish_typing (GtkWidget *page)
{
  GtkWidget *spinner = spinner_around (gtk_root_get_focus (gtk_widget_get_root (page)));

  if (spinner != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spinner));
}

static gboolean
dcb_editor_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  finish_typing (widget);
  return GTK_WIDGET_CLASS (dcb_editor_page_parent_class)->focus (widget, direction);
}

static void
on_pressed (GtkWidget *page, int presses, double x, double y)
{
  GtkWidget *spinner = spinner_around (gtk_widget_pick (page, x, y, GTK_PICK_DEFAULT));

  if (spinner == NULL || gtk_widget_get_focus_child (spinner) == NULL)
    finish_typing (page);
}

static void
on_rules_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbEditorPage *self = DCB_EDITOR_PAGE (widget);
  const DcbRules *rules;

  finish_typing (widget);
  rules = dcb_design_get_rules (self->design);
  if (rules == NULL)
    return;
  if (g_str_has_prefix (action, "editor.save"))
    save (self, g_str_equal (action, "editor.save-copy"));
  else if (g_str_equal (action, "editor.play"))
    dcb_go_with_variant (GTK_WIDGET (self), "go.play-variant", rules->variant);
  else if (g_str_equal (action, "editor.print"))
    dcb_editor_print (widget, rules);
  else if (g_str_equal (action, "editor.export-pdf"))
    dcb_editor_export_pdf (widget, rules);
  else
    dcb_editor_export_variant (widget, rules);
}

static void
on_history_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  (g_str_equal (action, "editor.undo") ? dcb_design_undo : dcb_design_redo) (DCB_EDITOR_PAGE (widget)->design);
}

static void
add_panel (DcbEditorPage *self, GtkWidget *panel)
{
  g_ptr_array_add (self->panels, panel);
  dcb_panel_set_design (DCB_PANEL (panel), self->design);
  dcb_panel_refresh (DCB_PANEL (panel));
}

/* Each is made when its tab is first chosen, so that the page opens sooner. */
static GtkWidget *
chosen_panel (DcbEditorPage *self)
{
  const struct
  {
    const char *tab;
    GType type;
  } kinds[] = { { "try", DCB_TYPE_SANDBOX_PANEL }, { "paint", DCB_TYPE_PAINT_PANEL },
                { "facts", DCB_TYPE_FACTS_PANEL }, { "balance", DCB_TYPE_BALANCE_PANEL },
                { "sweep", DCB_TYPE_SWEEP_PANEL }, { "tune", DCB_TYPE_TUNE_PANEL } };
  GtkStack *stack = GTK_STACK (self->stack);
  AdwBin *place = ADW_BIN (gtk_stack_get_visible_child (stack));

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && adw_bin_get_child (place) == NULL; i++)
    if (g_str_equal (kinds[i].tab, gtk_stack_get_visible_child_name (stack)))
      {
        GtkWidget *panel = g_object_new (kinds[i].type, NULL);

        dcb_widget_mend_toolkit (panel);
        add_panel (self, panel);
        adw_bin_set_child (place, panel);
      }
  return adw_bin_get_child (place);
}

/* A screen reader would otherwise find every panel of the stack at once. */
static void
show_chosen_panel (DcbEditorPage *self)
{
  GtkWidget *chosen;

  if (self->design == NULL || gtk_stack_get_visible_child (GTK_STACK (self->stack)) == NULL)
    return;
  chosen = chosen_panel (self);
  for (guint i = 0; i < self->panels->len; i++)
    if (gtk_widget_is_ancestor (self->panels->pdata[i], self->stack))
      gtk_widget_set_visible (self->panels->pdata[i], self->panels->pdata[i] == chosen);
}

/* Without a card, it adds one. */
static void
on_paint_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbEditorPage *self = DCB_EDITOR_PAGE (widget);
  int card = parameter != NULL ? g_variant_get_int32 (parameter) : dcb_design_add_card (self->design);

  if (card < 0)
    return;
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), "paint");
  dcb_paint_panel_edit_card (DCB_PAINT_PANEL (chosen_panel (self)), card);
}

/* The tab takes the focus, which is otherwise all the settings away. */
static gboolean
on_tab_key (GtkWidget *page, GVariant *arguments, gpointer tab)
{
  finish_typing (page);
  gtk_toggle_button_set_active (tab, TRUE);
  return gtk_widget_grab_focus (tab);
}

static void
finish_input (DcbPage *page)
{
  finish_typing (GTK_WIDGET (page));
}

static void
dcb_editor_page_finalize (GObject *object)
{
  DcbEditorPage *self = DCB_EDITOR_PAGE (object);

  g_object_unref (self->design);
  g_ptr_array_unref (self->panels);
  g_free (self->problem);
  G_OBJECT_CLASS (dcb_editor_page_parent_class)->finalize (object);
}

static void
dcb_editor_page_class_init (DcbEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_editor_page_finalize;
  widget_class->focus = dcb_editor_page_focus;
  DCB_PAGE_CLASS (klass)->help_topic = "variants";
  DCB_PAGE_CLASS (klass)->finish_input = finish_input;
  for (gsize i = 0; i < G_N_ELEMENTS (actions_that_need_rules); i++)
    gtk_widget_class_install_action (widget_class, actions_that_need_rules[i], NULL, on_rules_action);
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, on_history_action);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, on_history_action);
  gtk_widget_class_install_action (widget_class, "editor.paint", "i", on_paint_action);
  gtk_widget_class_install_action (widget_class, "editor.add-card", NULL, on_paint_action);
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  g_type_ensure (DCB_TYPE_SETTINGS_PANEL);
  g_type_ensure (DCB_TYPE_CHANGES_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, settings);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, stack);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, errors);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, changes);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen_panel);
}

/* Entries and spin buttons would take these keys for an undo of their own. */
static void
capture_history_keys (DcbEditorPage *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>z"), gtk_named_action_new ("editor.undo")));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control><Shift>z|<Control>y"),
                              gtk_named_action_new ("editor.redo")));
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

/* Each gets Alt and its number. They are flat and apart, since they may take more than one row. */
static void
set_up_tabs (DcbEditorPage *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  guint key = GDK_KEY_1;

  gtk_widget_remove_css_class (self->tabs, "linked");
  for (GtkWidget *tab = gtk_widget_get_first_child (self->tabs); tab != NULL; tab = gtk_widget_get_next_sibling (tab))
    {
      gtk_widget_add_css_class (tab, "flat");
      gtk_widget_set_hexpand (tab, TRUE);
      gtk_shortcut_controller_add_shortcut (keys, gtk_shortcut_new (gtk_keyval_trigger_new (key++, GDK_ALT_MASK),
                                                                    gtk_callback_action_new (on_tab_key, tab, NULL)));
    }
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

static void
dcb_editor_page_init (DcbEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_complete_menu (GTK_MENU_BUTTON (self->menu_button));
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>s", "editor.save");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>p", "editor.print");
  dcb_page_add_shortcut (DCB_PAGE (self), "F5", "editor.play");
  capture_history_keys (self);
  set_up_tabs (self);
  self->panels = g_ptr_array_new ();
}

DcbPage *
dcb_editor_page_new (DcbDesign *design)
{
  DcbEditorPage *self = g_object_new (DCB_TYPE_EDITOR_PAGE, NULL);

  self->design = design;
  dcb_page_set_open_file (DCB_PAGE (self), DCB_OPEN_FILE (design));
  g_signal_connect_object (design, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (design, "declined", G_CALLBACK (dcb_window_toast), self, G_CONNECT_SWAPPED);
  add_panel (self, self->settings);
  add_panel (self, self->changes);
  show_chosen_panel (self);
  on_changed (self);
  return DCB_PAGE (self);
}

void
dcb_editor_page_show_balance (DcbEditorPage *self)
{
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), "balance");
}
