/* Exporting a reviewed game, and copying and pasting its moves. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-menus.h"
#include "dcb-sharing.h"

struct _DcbShareButton
{
  DcbReviewPart parent_instance;
  GMenuModel *share_menu;
  GMenu *format_menu;
};

G_DEFINE_FINAL_TYPE (DcbShareButton, dcb_share_button, DCB_TYPE_REVIEW_PART)

static DcbGame *
copy_game (GtkWidget *button, gboolean picture, DcbExportOptions *options)
{
  DcbPage *page = DCB_PAGE_OF (button);

  options->public = dcb_page_get_option (page, "review.public");
  options->numbers = dcb_page_get_option (page, "review.numbers");
  options->chains = dcb_page_get_option (page, "review.chains");
  return dcb_study_copy_to_share (DCB_STUDY_OF (button), picture, &options->node, &options->public);
}

static void
export_as (DcbShareButton *self, int format)
{
  dcb_share_game (GTK_WIDGET (self), dcb_page_get_title (DCB_PAGE_OF (self)), &dcb_export_formats[format], copy_game);
}

static void
copy (DcbShareButton *self)
{
  dcb_share_move_list (GTK_WIDGET (self), copy_game);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbStudy *study = DCB_STUDY_OF (part);
  gboolean open = dcb_study_hands_are_open (study, NULL);

  if (!open)
    dcb_page_set_option (DCB_PAGE_OF (part), "review.public", TRUE);
  dcb_page_enable (DCB_PAGE_OF (part), "review.public", open && dcb_rules_have_cards (study->game->rules));
}

static const DcbAction actions[] = {
  { "review.export", NULL, G_CALLBACK (export_as), .kind = DCB_ACTION_NUMBERED },
  { "review.copy", "<Control>c", G_CALLBACK (copy) },
  { "review.public", NULL, NULL, FALSE, DCB_ACTION_SWITCH },
  { NULL },
};

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  dcb_page_add_shortcut (review->page, "<Control>v", "go.paste");
}

GMenuModel *
dcb_share_button_get_menu (DcbShareButton *self)
{
  return self->share_menu;
}

static void
dcb_share_button_class_init (DcbShareButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->attach = attach;
  part_class->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-share-button.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbShareButton, format_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbShareButton, share_menu);
}

static void
dcb_share_button_init (DcbShareButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (self))), self->share_menu);
  for (int i = 0; dcb_export_formats[i].extension != NULL; i++)
    {
      /* Translators: a menu item; %s is a kind of file, such as “Web Page” */
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (dcb_export_formats[i].label));
      g_autofree char *action = g_strdup_printf ("review.export(%d)", i);

      if (!g_str_equal (dcb_export_formats[i].extension, "." DCB_BOOK_SUFFIX))
        g_menu_append (self->format_menu, label, action);
    }
}
