#include "dcb-editor-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-card-edits.h"
#include "dcb-controls.h"
#include "dcb-design-commands.h"
#include "dcb-editor-panels.h"
#include "dcb-focus-keeper.h"
#include "dcb-library.h"
#include "dcb-menus.h"
#include "dcb-problem-box.h"
#include "dcb-ready-cards.h"
#include "dcb-toolkit-mends.h"
#include "dcb-variant-clipboard.h"
#include "dcb-window.h"
#include "dcb-workshop-page.h"
#include "dcb-wrap-layout.h"

struct _DcbEditorPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  GtkWidget *title, *menu_button, *settings, *settings_tab, *tabs, *stack, *problems, *changes;
  GtkPaned *halves;
  GMenu *folded_menu;
  GPtrArray *panels;
  DcbDesign *design;
};

enum
{
  NARROW_BELOW = 860
};

G_DEFINE_FINAL_TYPE (DcbEditorPage, dcb_editor_page, DCB_TYPE_PAGE)

static void
refresh (DcbEditorPage *self)
{
  static const char *const keys_without_a_row[] = { "shape", "worth", NULL };
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));
  const char *name = dcb_variant_display_name (dcb_design_get_variant (self->design));
  gboolean saved = dcb_design_is_saved (self->design);

  dcb_page_set_title (DCB_PAGE (self), name);
  adw_window_title_set_title (ADW_WINDOW_TITLE (self->title), name);
  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->title), saved ? _ ("Saved in your library") : _ ("Not saved"));
  dcb_box_show_first_problem (GTK_BOX (self->problems), self->design, keys_without_a_row);
  for (guint i = 0; i < self->panels->len; i++)
    dcb_panel_refresh (self->panels->pdata[i]);
  dcb_focus_keeper_finish (keeper);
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
  } kinds[] = { { "try", DCB_TYPE_SANDBOX_PANEL },     { "workshop", DCB_TYPE_GALLERY_PANEL },
                { "paint", DCB_TYPE_PAINT_PANEL },     { "facts", DCB_TYPE_FACTS_PANEL },
                { "balance", DCB_TYPE_BALANCE_PANEL }, { "sweep", DCB_TYPE_SWEEP_PANEL },
                { "tune", DCB_TYPE_TUNE_PANEL },       { "history", DCB_TYPE_HISTORY_PANEL } };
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

/* A narrow page has its settings as the first tab, and some of its buttons in the main menu. */
static void
on_narrow_changed (DcbEditorPage *self)
{
  g_autoptr (GtkWidget) settings = g_object_ref (self->settings);
  GtkWidget *tab = self->settings_tab;
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));
  gboolean at_tabs = gtk_widget_get_focus_child (gtk_paned_get_end_child (self->halves)) != NULL;
  g_autoptr (GtkWidget) focus = dcb_widget_release_focus (settings);

  g_menu_remove_all (self->folded_menu);
  gtk_widget_set_visible (tab, narrow);
  gtk_stack_page_set_visible (gtk_stack_get_page (GTK_STACK (self->stack), tab), narrow);
  if (narrow)
    {
      gtk_paned_set_start_child (self->halves, NULL);
      adw_bin_set_child (ADW_BIN (tab), settings);
      g_menu_append (self->folded_menu, _ ("Redo"), "editor.redo");
      g_menu_append (self->folded_menu, _ ("_Save"), "editor.save");
      if (!at_tabs)
        gtk_stack_set_visible_child (GTK_STACK (self->stack), tab);
    }
  else
    {
      adw_bin_set_child (ADW_BIN (tab), NULL);
      gtk_widget_set_visible (settings, TRUE);
      gtk_paned_set_start_child (self->halves, settings);
    }
  show_chosen_panel (self);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
}

static void
open_card (DcbEditorPage *self, int card)
{
  if (card >= 0 && dcb_variant_card_is_own (dcb_design_get_variant (self->design), card))
    dcb_window_push (GTK_WIDGET (self), dcb_workshop_page_new (self->design, card));
}

static void
add_card (DcbEditorPage *self, int ready_card)
{
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();

  open_card (self, dcb_design_add_card (self->design, ready, ready_card));
}

static void
show_workshop (DcbEditorPage *self)
{
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), "workshop");
  gtk_widget_child_focus (chosen_panel (self), GTK_DIR_TAB_FORWARD);
}

static void
show_settings (DcbEditorPage *self)
{
  if (dcb_page_is_narrow (DCB_PAGE (self)))
    gtk_stack_set_visible_child_name (GTK_STACK (self->stack), "settings");
  if (gtk_widget_get_focus_child (self->settings) == NULL)
    gtk_widget_child_focus (self->settings, GTK_DIR_TAB_FORWARD);
}

static void
search (DcbEditorPage *self)
{
  show_settings (self);
  dcb_settings_panel_begin_search (DCB_SETTINGS_PANEL (self->settings));
}

/* In an editor of its own, so that this one's work stays as it is. */
static void
on_pasted (GtkWidget *page, const DcbVariant *variant)
{
  dcb_window_push (page, dcb_editor_page_new (dcb_design_adopt (variant)));
}

static void
paste (GtkWidget *page)
{
  dcb_paste_variant (page, on_pasted);
}

/* The tab takes the focus, which is otherwise all the settings away. */
static gboolean
on_tab_key (GtkWidget *page, GVariant *arguments, gpointer tab)
{
  gtk_toggle_button_set_active (tab, TRUE);
  return gtk_widget_grab_focus (tab);
}

static void
dcb_editor_page_finalize (GObject *object)
{
  DcbEditorPage *self = DCB_EDITOR_PAGE (object);

  g_object_unref (self->design);
  g_ptr_array_unref (self->panels);
  G_OBJECT_CLASS (dcb_editor_page_parent_class)->finalize (object);
}

static void
dcb_editor_page_class_init (DcbEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_editor_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "variants";
  DCB_PAGE_CLASS (klass)->narrow_below = NARROW_BELOW;
  g_type_ensure (DCB_TYPE_SETTINGS_PANEL);
  g_type_ensure (DCB_TYPE_CHANGES_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, settings);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, stack);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, problems);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, changes);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, settings_tab);
  gtk_widget_class_bind_template_child (widget_class, DcbEditorPage, folded_menu);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen_panel);
}

/* Each after the settings gets Alt and its number. */
static void
set_up_tabs (DcbEditorPage *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  guint key = GDK_KEY_1;

  dcb_stack_switcher_let_wrap (self->tabs);
  for (GtkWidget *tab = gtk_widget_get_first_child (self->tabs); tab != NULL; tab = gtk_widget_get_next_sibling (tab))
    if (gtk_widget_get_prev_sibling (tab) != NULL)
      gtk_shortcut_controller_add_shortcut (keys, gtk_shortcut_new (gtk_keyval_trigger_new (key++, GDK_ALT_MASK),
                                                                    gtk_callback_action_new (on_tab_key, tab, NULL)));
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

static void
dcb_editor_page_init (DcbEditorPage *self)
{
  static const DcbAction actions[] = {
    { "editor.open-card", NULL, G_CALLBACK (open_card), .kind = DCB_ACTION_NUMBERED },
    { "editor.add-card", NULL, G_CALLBACK (add_card), .kind = DCB_ACTION_NUMBERED },
    { "editor.workshop", NULL, G_CALLBACK (show_workshop) },
    { "editor.settings", "<Alt>0", G_CALLBACK (show_settings) },
    { "editor.search", "<Control>f", G_CALLBACK (search) },
    { "editor.paste", "<Control>v", G_CALLBACK (paste) },
    { NULL },
  };

  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (GTK_MENU_BUTTON (self->menu_button), self->menu);
  set_up_tabs (self);
  self->panels = g_ptr_array_new ();
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
}

DcbPage *
dcb_editor_page_new (DcbDesign *design)
{
  DcbEditorPage *self = g_object_new (DCB_TYPE_EDITOR_PAGE, NULL);

  self->design = design;
  dcb_page_set_design (DCB_PAGE (self), design);
  g_signal_connect_object (design, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  add_panel (self, self->settings);
  add_panel (self, self->changes);
  show_chosen_panel (self);
  refresh (self);
  return DCB_PAGE (self);
}
