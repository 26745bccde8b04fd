/* One card.
 *
 * Signals: "toggled" (), when the user selects or deselects it; and from a fitted one "pointed" (gboolean pointed), as
 * the pointer or the keyboard's focus comes and goes. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

/* Usual widths in pixels; any other works too. */
enum
{
  DCB_CARD_FITTED = 0, /* as wide as it is allocated */
  DCB_CARD_MARGIN = 3, /* round a card, for its shadow */
  DCB_CARD_LEAST = 16,
  DCB_CARD_TINY = 28,
  DCB_CARD_SMALL = 48,
  DCB_CARD_MEDIUM = 68
};

#define DCB_TYPE_CARD_VIEW (dcb_card_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardView, dcb_card_view, DCB, CARD_VIEW, GtkWidget)

/* A picture, or a toggle button, named after the card. DCB_CARD_UNKNOWN shows the back. Keeps the rules alive. */
GtkWidget *dcb_card_view_new (const DcbRules *rules, DcbCard card, int width);
GtkWidget *dcb_card_view_new_toggle (const DcbRules *rules, DcbCard card, int width);

typedef enum
{
  DCB_CARD_DECORATION, /* unknown to screen readers */
  DCB_CARD_NAMED,
  DCB_CARD_FOCUSABLE,
  DCB_CARD_TOGGLE,
} DcbCardUse;

GtkWidget *dcb_card_view_new_fitted (const DcbRules *rules, DcbCard card, DcbCardUse use);

/* The outline of a place where a card could lie. */
GtkWidget *dcb_card_gap_new (int width);

DcbCard dcb_card_view_get_card (DcbCardView *self);
gboolean dcb_card_view_get_selected (DcbCardView *self);

/* Does not emit "toggled". */
void dcb_card_view_set_selected (DcbCardView *self, gboolean selected);
void dcb_card_view_set_spent (DcbCardView *self, gboolean spent);

/* A few characters in the corner, such as a place in a queue or "×3"; NULL for none. */
void dcb_card_view_set_badge (DcbCardView *self, const char *badge);

/* For screen readers, in place of the card's own. */
void dcb_card_view_set_name (DcbCardView *self, const char *name);

/* For screen readers, in place of a badge: what a label beside the card says. */
void dcb_card_view_set_remark (DcbCardView *self, const char *remark);
