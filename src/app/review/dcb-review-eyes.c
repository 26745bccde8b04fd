/* Whose eyes the review sees through, and the agreement that an unfinished game needs first. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-diagram.h"

static void
on_hands_answer (GtkWidget *page, const char *response)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  if (!g_str_equal (response, "open"))
    return;
  dcb_study_open_hands (self->study);
  self->once_open (self, self->once_open_value);
  dcb_review_refresh (self);
}

gboolean
dcb_review_need_hands (DcbReviewPage *self, DcbReviewCommand again, int value)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Keep Them Hidden") },
                                    { "open", _ ("_Everyone Agrees"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  if (self->study->hands_open)
    return TRUE;
  self->once_open = again;
  self->once_open_value = value;
  dcb_ask (GTK_WIDGET (self), _ ("Open the Hands?"),
           _ ("This game is not finished. Every player must agree before its hidden cards are shown or analysed."),
           responses, on_hands_answer);
  return FALSE;
}

void
dcb_review_choose_eyes (DcbReviewPage *self, int eyes)
{
  if (eyes == DCB_EYES_PUBLIC || dcb_review_need_hands (self, dcb_review_choose_eyes, eyes))
    self->study->eyes = eyes;
  dcb_review_refresh (self);
}

char *
dcb_review_name_eyes (DcbReviewPage *self, int eyes)
{
  if (eyes == DCB_EYES_PUBLIC || eyes == DCB_EYES_ALL)
    return g_strdup (eyes == DCB_EYES_ALL ? _ ("All Hands Open") : _ ("As the Public Saw It"));
  return g_strdup_printf (_ ("As %s Saw It"), self->players.name[eyes]);
}

static void
offer_eyes (DcbReviewPage *self, int eyes)
{
  g_autofree char *name = dcb_review_name_eyes (self, eyes);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "review.eyes", "i", eyes);
  g_menu_append_item (self->eyes_menu, item);
}

void
dcb_review_show_players (DcbReviewPage *self)
{
  const DcbGame *game = self->study->game;
  DcbPlayers before = self->players;

  dcb_players_from_game (&self->players, game);
  if (!dcb_rules_have_cards (game->rules) || memcmp (&before, &self->players, sizeof before) == 0)
    return;
  g_menu_remove_all (self->eyes_menu);
  offer_eyes (self, DCB_EYES_PUBLIC);
  offer_eyes (self, DCB_EYES_ALL);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    offer_eyes (self, seat);
}
