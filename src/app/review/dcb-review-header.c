/* The review’s header bar, with the commands on the game as a whole. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-game-forms.h"
#include "dcb-game-position.h"
#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-menus.h"
#include "dcb-saver.h"
#include "dcb-window.h"
#include "dcb-words.h"

struct _DcbReviewHeader
{
  DcbReviewPart parent_instance;
  GMenuModel *menu, *view_menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button, *view_button;
  GtkWidget *undo_button, *redo_button;
  GMenu *eyes_menu, *pen_menu, *folded_menu;
  GtkDropDown *pen;
  DcbReviewPart *share;
  DcbPlayers listed; /* in the menu of eyes */
};

G_DEFINE_FINAL_TYPE (DcbReviewHeader, dcb_review_header, DCB_TYPE_REVIEW_PART)

static char *
name_eyes (const DcbPlayers *players, int eyes)
{
  if (eyes == DCB_EYES_PUBLIC || eyes == DCB_EYES_ALL)
    return g_strdup (eyes == DCB_EYES_ALL ? _ ("All Hands Open") : _ ("As the Public Saw It"));
  return g_strdup_printf (_ ("As %s Saw It"), players->name[eyes]);
}

static void
offer_eyes (DcbReviewHeader *self, int eyes)
{
  g_autofree char *name = name_eyes (&self->listed, eyes);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "review.eyes", "i", eyes);
  g_menu_append_item (self->eyes_menu, item);
}

static void
list_eyes (DcbReviewHeader *self)
{
  const DcbRules *rules = DCB_STUDY_OF (self)->game->rules;

  if (!dcb_rules_have_cards (rules) || memcmp (&self->listed, DCB_PLAYERS_OF (self), sizeof self->listed) == 0)
    return;
  self->listed = *DCB_PLAYERS_OF (self);
  g_menu_remove_all (self->eyes_menu);
  offer_eyes (self, DCB_EYES_PUBLIC);
  offer_eyes (self, DCB_EYES_ALL);
  for (int seat = 0; seat < rules->settings.players; seat++)
    offer_eyes (self, seat);
}

static char *
describe_state (DcbReviewHeader *self)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  int eyes = DCB_VIEW_OF (self)->eyes;
  GString *text = g_string_new (dcb_variant_display_name (study->game->rules->variant));
  g_autofree char *whose = name_eyes (DCB_PLAYERS_OF (self), eyes);

  if (eyes != DCB_EYES_ALL && dcb_rules_have_cards (study->game->rules))
    g_string_append_printf (text, " · %s", whose);
  if (dcb_open_file_is_unsaved (DCB_OPEN_FILE (study->open)) && !dcb_open_game_is_for_collection (study->open))
    g_string_append_printf (text, " · %s", _ ("Not saved"));
  return g_string_free (text, FALSE);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewHeader *self = DCB_REVIEW_HEADER (part);
  DcbPage *page = DCB_PAGE_OF (self);
  DcbStudy *study = DCB_STUDY_OF (self);
  gboolean dealt = !dcb_game_is_picking (study->game);
  g_autofree char *title = g_strdelimit (dcb_game_display_title (study->game), "\r\n", ' ');
  g_autofree char *subtitle = g_strdelimit (describe_state (self), "\r\n", ' ');

  if (!g_str_equal (title, dcb_page_get_title (page)))
    dcb_page_set_title (page, title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  list_eyes (self);
  dcb_page_set_option (page, "review.eyes", DCB_VIEW_OF (self)->eyes);
  dcb_page_set_option (page, "review.recording", dcb_study_is_recording (study));
  dcb_page_enable (page, "review.undo", dcb_study_can_undo (study));
  dcb_page_enable (page, "review.redo", dcb_study_can_redo (study));
  dcb_page_enable (page, "review.redeal", dcb_rules_have_cards (study->game->rules));
  dcb_page_enable (page, "review.recording", !dcb_open_game_is_over (study->open));
  dcb_page_enable (page, "review.play-on", dcb_open_game_can_play (study->open));
  dcb_page_enable (page, "review.start-here",
                   study->cursor->parent != NULL && DCB_VIEW_OF (self)->known.step != DCB_STEP_OVER);
  dcb_page_enable (page, "review.play-here", DCB_VIEW_OF (self)->known.step != DCB_STEP_OVER && dealt);
}

static void
travel (DcbReviewHeader *self, int forward)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.stop-analysis", NULL);
  (forward ? dcb_study_redo : dcb_study_undo) (DCB_STUDY_OF (self));
}

static void
choose_eyes (DcbReviewHeader *self, int eyes, GError **error)
{
  dcb_study_set_eyes (DCB_STUDY_OF (self), eyes, error);
}

static void
set_recording (DcbReviewHeader *self, int recording, GError **error)
{
  dcb_study_set_recording (DCB_STUDY_OF (self), recording, error);
}

static void
play_on (DcbReviewHeader *self)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.play", DCB_STUDY_OF (self)->open);
}

static void
branch_off (DcbReviewHeader *self, int to_edit, GError **error)
{
  DcbGame *game = dcb_study_branch (DCB_STUDY_OF (self), DCB_STUDY_OF (self)->cursor, error);

  if (game != NULL)
    dcb_go_with_game (GTK_WIDGET (self), to_edit ? "go.edit-position" : "go.play-from", game, NULL, NULL);
}

static void
start_here (DcbReviewHeader *self, int unused, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  DcbGame *game =
      dcb_study_hands_are_open (study, error) ? dcb_game_copy_from (study->game, study->cursor, error) : NULL;

  if (game != NULL)
    dcb_go_with_game (GTK_WIDGET (self), "go.analyse", game, NULL, NULL);
}

static void
redeal (DcbReviewHeader *self, int unused, GError **error)
{
  g_autoptr (DcbGame) deal = dcb_study_branch (DCB_STUDY_OF (self), DCB_STUDY_OF (self)->game->root, error);

  if (deal != NULL)
    dcb_form_redeal (GTK_WIDGET (DCB_PAGE_OF (self)), deal);
}

static void
edit_details (DcbReviewHeader *self)
{
  dcb_form_details (GTK_WIDGET (DCB_PAGE_OF (self)), DCB_STUDY_OF (self));
}

/* A finished game that has no file of its own lives in My Games. */
static void
save (DcbReviewHeader *self)
{
  DcbOpenGame *open = DCB_STUDY_OF (self)->open;

  if (dcb_open_file_get_file (DCB_OPEN_FILE (open)) == NULL && !dcb_open_file_is_saving (DCB_OPEN_FILE (open)) &&
      dcb_open_game_is_for_collection (open) && dcb_open_game_save_in_collection (open, NULL))
    dcb_window_toast (GTK_WIDGET (self), _ ("Game saved in My Games"));
  else
    dcb_page_save_game (DCB_PAGE_OF (self));
}

static void
save_as (DcbReviewHeader *self)
{
  dcb_page_save_game_as (DCB_PAGE_OF (self));
}

static void
on_pen_changed (DcbReviewHeader *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.pen", "i", gtk_drop_down_get_selected (self->pen));
}

/* A narrow page has these controls in its main menu. */
static void
fold (DcbReviewHeader *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE_OF (self));
  gpointer folding[] = { self->undo_button, self->redo_button, self->pen, self->view_button, self->share };

  for (gsize i = 0; i < G_N_ELEMENTS (folding); i++)
    gtk_widget_set_visible (folding[i], !narrow);
  gtk_drop_down_set_selected (self->pen, dcb_page_get_option (DCB_PAGE_OF (self), "review.pen"));
  g_menu_remove_all (self->folded_menu);
  if (!narrow)
    return;
  g_menu_append (self->folded_menu, _ ("Undo"), "review.undo");
  g_menu_append (self->folded_menu, _ ("Redo"), "review.redo");
  g_menu_append_submenu (self->folded_menu, _ ("Pen"), G_MENU_MODEL (self->pen_menu));
  g_menu_append_submenu (self->folded_menu, _ ("View"), self->view_menu);
  g_menu_append_submenu (self->folded_menu, _ ("Share"), dcb_share_button_get_menu (DCB_SHARE_BUTTON (self->share)));
}

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  dcb_review_part_attach (DCB_REVIEW_HEADER (part)->share, review);
  g_signal_connect_object (review->page, "notify::narrow", G_CALLBACK (fold), part, G_CONNECT_SWAPPED);
}

static const DcbAction actions[] = {
  { "review.undo", "<Control>z", G_CALLBACK (travel), FALSE },
  { "review.redo", "<Control><Shift>z|<Control>y", G_CALLBACK (travel), TRUE },
  { "review.eyes", NULL, G_CALLBACK (choose_eyes), DCB_EYES_PUBLIC, DCB_ACTION_CHOICE },
  { "review.open-hands", NULL, G_CALLBACK (choose_eyes), DCB_EYES_ALL },
  { "review.recording", NULL, G_CALLBACK (set_recording), FALSE, DCB_ACTION_SWITCH },
  { "review.play-on", NULL, G_CALLBACK (play_on) },
  { "review.play-here", NULL, G_CALLBACK (branch_off), FALSE },
  { "review.edit-position", NULL, G_CALLBACK (branch_off), TRUE },
  { "review.start-here", NULL, G_CALLBACK (start_here) },
  { "review.redeal", NULL, G_CALLBACK (redeal) },
  { "review.details", "<Control>i", G_CALLBACK (edit_details) },
  { "review.save", "<Control>s", G_CALLBACK (save) },
  { "review.save-as", "<Control><Shift>s", G_CALLBACK (save_as) },
  { NULL },
};

static void
dcb_review_header_class_init (DcbReviewHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->attach = attach;
  part_class->refresh = refresh;
  g_type_ensure (DCB_TYPE_SHARE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-header.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, title);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, view_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, eyes_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, view_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, undo_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, redo_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, pen_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, folded_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, pen);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewHeader, share);
  gtk_widget_class_bind_template_callback (widget_class, on_pen_changed);
}

static void
dcb_review_header_init (DcbReviewHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_menu_button_offer (self->view_button, self->view_menu);
}
