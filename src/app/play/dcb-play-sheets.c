/* The play page's sheets: the draft, the curtain, a hand, and the result. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-draft-sheet.h"
#include "dcb-hand-sheet.h"
#include "dcb-prompt.h"
#include "dcb-reasons.h"
#include "dcb-result-sheet.h"
#include "dcb-tail-guard.h"

enum
{
  NO_SHEET = 0,
  RESULT_SHEET = 1,
  DRAFT_SHEET = 2, /* those of hands come after these */
};

/* It names the cards, since the sheet may cover them. */
static char *
describe_backing (DcbPlayPage *self, const DcbPlayState *state)
{
  g_autofree char *cards = dcb_rules_list_play (state->view.known.rules, dcb_move_input_get_selection (self->input));
  g_autofree char *outcome = dcb_move_input_explain (self->input);

  /* Translators: a list of cards, and a sentence such as "Blue is left 3 lines." */
  return g_strdup_printf (_ ("You would play %s. %s"), cards, outcome != NULL ? outcome : "");
}

static GtkWidget *
make_sheet (DcbPlayPage *self, const DcbPlayState *state, const DcbPool *pool)
{
  const DcbHand *hand = &state->hand;
  const char *owner = state->players.name[hand->seat];
  g_autofree char *words = NULL;

  if (state->stage == DCB_STAGE_DRAFT)
    return dcb_draft_sheet_new (state->view.known.rules, pool);
  if (hand->errand == DCB_ERRAND_NONE)
    return dcb_result_sheet_new (self->session);
  if (!hand->open)
    {
      words = dcb_prompt_curtain (self->session, hand->seat);
      return dcb_curtain_new (words, owner, hand->errand);
    }
  if (hand->errand == DCB_ERRAND_BACK && !hand->can_back)
    words = g_strdup (_ ("You hold no Force, and nobody else need know."));
  else if (hand->errand == DCB_ERRAND_BACK)
    words = describe_backing (self, state);
  return dcb_hand_sheet_new (state->view.known.rules, hand, owner, words);
}

static int
key_of (const DcbPlayState *state)
{
  const DcbHand *hand = &state->hand;

  if (hand->errand != DCB_ERRAND_NONE)
    return ((int) hand->errand * DCB_MAX_PLAYERS + hand->seat) * 2 + hand->open;
  return state->stage == DCB_STAGE_OVER ? RESULT_SHEET : state->stage == DCB_STAGE_DRAFT ? DRAFT_SHEET : NO_SHEET;
}

void
dcb_play_drop_sheet (DcbPlayPage *self)
{
  GtkWidget *place = self->sheet != NULL ? gtk_widget_get_parent (self->sheet) : NULL;

  self->sheet = NULL;
  self->sheet_key = -1;
  if (place != NULL)
    g_object_set (place, "child", NULL, "visible", FALSE, NULL);
}

static void
focus_sheet (DcbPlayPage *self, const DcbPlayState *state)
{
  if (self->sheet == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (dcb_table_view_get_board (self->table)));
  else if (state->hand.open || self->sheet_key == DRAFT_SHEET)
    gtk_widget_grab_focus (self->sheet);
  else if (self->sheet_key != RESULT_SHEET)
    dcb_curtain_take_focus (self->sheet);
  else
    gtk_widget_child_focus (self->sheet, GTK_DIR_TAB_FORWARD);
}

void
dcb_play_show_sheet (DcbPlayPage *self, const DcbPlayState *state)
{
  int key = key_of (state);
  AdwBin *place = state->dealing ? self->dealing_place : key == RESULT_SHEET ? self->result_place : self->sheet_place;
  DcbPool pool;

  dcb_session_pool (self->session, &pool);
  if (key == self->sheet_key)
    {
      if (key == DRAFT_SHEET)
        dcb_draft_sheet_update (DCB_DRAFT_SHEET (self->sheet), &pool);
      else if (state->hand.open)
        dcb_hand_sheet_update (DCB_HAND_SHEET (self->sheet), &state->hand);
      return;
    }
  if (key > RESULT_SHEET || self->sheet_key > RESULT_SHEET)
    dcb_tail_guard_raise ();
  dcb_play_drop_sheet (self);
  self->sheet_key = key;
  self->sheet = key != NO_SHEET ? make_sheet (self, state, &pool) : NULL;
  g_object_set (place, "child", self->sheet, "visible", self->sheet != NULL, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->dealing_place), !gtk_widget_get_visible (GTK_WIDGET (self->deal)));
  focus_sheet (self, state);
}
