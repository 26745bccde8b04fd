#include "dcb-workshop-page.h"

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
#include "dcb-window.h"

/* The states of "workshop.view". */
enum
{
  TRYING,
  PAINTING,
  WRITING /* only a narrow page has the form among its views */
};

enum
{
  NARROW_BELOW = 860
};

struct _DcbWorkshopPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  GtkWidget *title, *menu_button, *face, *rules, *problems, *sandbox, *paint, *form;
  GtkBox *halves, *views;
  GMenu *folded_menu;
  DcbCardMark mark;
  gboolean card_has_gone;
};

G_DEFINE_FINAL_TYPE (DcbWorkshopPage, dcb_workshop_page, DCB_TYPE_PAGE)

static DcbDesign *
design_of (DcbWorkshopPage *self)
{
  return DCB_DESIGN (dcb_page_get_open_file (DCB_PAGE (self)));
}

static void
refresh (DcbWorkshopPage *self)
{
  const DcbVariant *variant = dcb_design_get_variant (design_of (self));
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));
  GtkWidget *panels[] = { self->face, self->rules, self->sandbox, self->paint };
  DcbCard card = self->mark.card;
  g_autofree char *key = dcb_variant_card_key (variant, card);

  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->title), dcb_variant_display_name (variant));
  dcb_card_face_panel_set_card (DCB_CARD_FACE_PANEL (self->face), card);
  dcb_card_rules_panel_set_card (DCB_CARD_RULES_PANEL (self->rules), card);
  dcb_sandbox_panel_feature (DCB_SANDBOX_PANEL (self->sandbox), card);
  dcb_paint_panel_set_card (DCB_PAINT_PANEL (self->paint), card);
  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    dcb_panel_refresh (DCB_PANEL (panels[i]));
  /* A card can also upset the Forces, or find no table to be played from. */
  dcb_box_show_first_problem (GTK_BOX (self->problems), design_of (self),
                              (const char *[]){ key, "deck.force", "table", NULL });
  dcb_focus_keeper_finish (keeper);
}

static void
on_changed (DcbWorkshopPage *self)
{
  self->card_has_gone |= !dcb_card_mark_follow (&self->mark, dcb_design_get_variant (design_of (self)));
  if (!self->card_has_gone)
    refresh (self);
  else if (dcb_page_is_shown (DCB_PAGE (self)))
    dcb_window_pop (dcb_window_of (GTK_WIDGET (self)));
  else
    adw_bin_set_child (ADW_BIN (self), NULL); /* its panels must not be shown again */
}

static void
shown (DcbPage *page)
{
  DcbWorkshopPage *self = DCB_WORKSHOP_PAGE (page);

  if (self->card_has_gone)
    dcb_window_pop (dcb_window_of (GTK_WIDGET (page)));
  else if (gtk_widget_get_focus_child (GTK_WIDGET (page)) == NULL)
    gtk_widget_grab_focus (self->face);
}

static void
show_view (DcbWorkshopPage *self, int view)
{
  dcb_page_set_option (DCB_PAGE (self), "workshop.view", view);
  gtk_widget_set_visible (self->sandbox, view == TRYING);
  gtk_widget_set_visible (self->paint, view == PAINTING);
  gtk_widget_set_visible (self->form, view == WRITING || !dcb_page_is_narrow (DCB_PAGE (self)));
}

static void
start_painting (DcbWorkshopPage *self)
{
  show_view (self, PAINTING);
  gtk_widget_child_focus (self->paint, GTK_DIR_TAB_FORWARD);
}

static void
on_narrow_changed (DcbWorkshopPage *self)
{
  g_autoptr (GtkWidget) form = g_object_ref (self->form);
  int view = dcb_page_get_option (DCB_PAGE (self), "workshop.view");
  gboolean at_board = gtk_widget_get_focus_child (GTK_WIDGET (self->views)) != NULL;
  g_autoptr (GtkWidget) focus = dcb_widget_release_focus (form);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (form)), form);
  g_menu_remove_all (self->folded_menu);
  if (dcb_page_is_narrow (DCB_PAGE (self)))
    {
      gtk_box_append (self->views, form);
      g_menu_append (self->folded_menu, _ ("Redo"), "editor.redo");
      g_menu_append (self->folded_menu, _ ("Duplicate Card"), "workshop.duplicate");
      g_menu_append (self->folded_menu, _ ("Remove Card"), "workshop.remove");
      show_view (self, at_board ? view : WRITING);
    }
  else
    {
      gtk_box_prepend (self->halves, form);
      show_view (self, view == WRITING ? TRYING : view);
    }
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
}

static void
duplicate (DcbWorkshopPage *self)
{
  DcbDesign *design = design_of (self);
  int copy = dcb_design_add_card (design, dcb_design_get_variant (design), self->mark.card);

  if (copy < 0)
    return;
  dcb_card_mark_set (&self->mark, dcb_design_get_variant (design), copy);
  refresh (self);
  if (dcb_page_is_narrow (DCB_PAGE (self)))
    show_view (self, WRITING);
  gtk_widget_grab_focus (self->face);
  dcb_window_toast (GTK_WIDGET (self), _ ("You are now editing the duplicate"));
}

static void
remove_card (DcbWorkshopPage *self)
{
  GtkWidget *window = GTK_WIDGET (dcb_window_of (GTK_WIDGET (self)));
  g_autofree char *message =
      g_strdup_printf (_ ("Removed “%s”. Undo brings it back."),
                       dcb_variant_card_name (dcb_design_get_variant (design_of (self)), self->mark.card));

  dcb_design_remove_card (design_of (self), self->mark.card);
  dcb_window_toast (window, message);
}

static void
dcb_workshop_page_finalize (GObject *object)
{
  g_free (DCB_WORKSHOP_PAGE (object)->mark.id);
  G_OBJECT_CLASS (dcb_workshop_page_parent_class)->finalize (object);
}

static void
dcb_workshop_page_class_init (DcbWorkshopPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_workshop_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "workshop";
  DCB_PAGE_CLASS (klass)->narrow_below = NARROW_BELOW;
  DCB_PAGE_CLASS (klass)->shown = shown;
  g_type_ensure (DCB_TYPE_CARD_FACE_PANEL);
  g_type_ensure (DCB_TYPE_CARD_RULES_PANEL);
  g_type_ensure (DCB_TYPE_SANDBOX_PANEL);
  g_type_ensure (DCB_TYPE_PAINT_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-workshop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, face);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, rules);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, problems);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, sandbox);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, paint);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, form);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, views);
  gtk_widget_class_bind_template_child (widget_class, DcbWorkshopPage, folded_menu);
}

static void
dcb_workshop_page_init (DcbWorkshopPage *self)
{
  static const DcbAction actions[] = {
    { "workshop.view", NULL, G_CALLBACK (show_view), TRYING, DCB_ACTION_CHOICE },
    { "workshop.paint", NULL, G_CALLBACK (start_painting) },
    { "workshop.duplicate", "<Control>d", G_CALLBACK (duplicate) },
    { "workshop.remove", NULL, G_CALLBACK (remove_card) },
    { NULL },
  };

  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("Card Workshop"));
  adw_window_title_set_title (ADW_WINDOW_TITLE (self->title), _ ("Card Workshop"));
  dcb_menu_button_offer_main (GTK_MENU_BUTTON (self->menu_button), self->menu);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
}

DcbPage *
dcb_workshop_page_new (DcbDesign *design, DcbCard card)
{
  DcbWorkshopPage *self = g_object_new (DCB_TYPE_WORKSHOP_PAGE, NULL);
  GtkWidget *panels[] = { self->face, self->rules, self->sandbox, self->paint };

  dcb_page_set_design (DCB_PAGE (self), design);
  dcb_card_mark_set (&self->mark, dcb_design_get_variant (design), card);
  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    dcb_panel_set_design (DCB_PANEL (panels[i]), design);
  g_signal_connect_object (design, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  refresh (self);
  return DCB_PAGE (self);
}
