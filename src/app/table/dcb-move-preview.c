/* What a move input shows and says of a move before it is made. */
#include "dcb-move-input-private.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"

static DcbLine
considered_line (DcbMoveInput *self)
{
  return self->pointed_line != DCB_NO_LINE ? self->pointed_line : self->suggested;
}

static int
next_seat (DcbMoveInput *self)
{
  return dcb_rules_next_seat (self->view.known.rules, self->view.known.turn);
}

void
dcb_move_input_forecast (DcbMoveInput *self, DcbPlayForecast *forecast)
{
  dcb_selection_forecast (&self->view, &self->selection, considered_line (self), forecast);
  if (!(self->offers & DCB_OFFER_PREVIEW) && forecast->outlook != DCB_OUTLOOK_SPENT)
    *forecast = (DcbPlayForecast){ DCB_OUTLOOK_NONE };
}

char *
dcb_move_input_explain (DcbMoveInput *self)
{
  const DcbMove *play = &self->selection;
  gboolean previews = self->offers & DCB_OFFER_PREVIEW;

  if ((play->n_cards == 0 && !play->backed) || (!previews && dcb_selection_is_playable (&self->view, play) &&
                                                !dcb_position_only_discards (&self->view.known, play)))
    return NULL;
  return dcb_selection_explain (&self->view, play, considered_line (self), self->players.name[next_seat (self)]);
}

char *
dcb_move_input_warn (DcbMoveInput *self, const DcbMove *play)
{
  DcbLines left;

  if (!(self->offers & DCB_OFFER_PREVIEW) || dcb_position_only_discards (&self->view.known, play) ||
      dcb_position_judge (&self->view.known, play, &left) == DCB_VERDICT_STANDS)
    return NULL;
  return dcb_position_explain_play (&self->view.known, play, self->players.name[next_seat (self)]);
}

/* Whom the card is aimed at, or -1. */
static int
pointed_card_lines (DcbMoveInput *self, DcbLines *lines)
{
  if (self->pointed_card < 0 || !(self->offers & DCB_OFFER_PREVIEW) || self->view.known.step == DCB_STEP_OVER)
    return -1;
  return dcb_selection_card_lines (&self->view, self->pointed_seat, self->pointed_card, lines);
}

char *
dcb_move_input_explain_card (DcbMoveInput *self)
{
  const DcbRules *rules = self->view.known.rules;
  DcbLines lines;
  int target = pointed_card_lines (self, &lines), count;

  if (target < 0)
    return NULL;
  if (self->pointed_card == DCB_CARD_FORCE)
    return dcb_rules_explain_card (rules, DCB_CARD_FORCE);
  count = dcb_lines_count (&lines, rules->words);
  /* Translators: a card, and the player whom it is aimed at */
  return g_strdup_printf (ngettext ("%s would leave %s %d line.", "%s would leave %s %d lines.", count),
                          dcb_variant_card_name (rules->variant, self->pointed_card), self->players.name[target],
                          count);
}

void
dcb_move_input_preview (DcbMoveInput *self)
{
  DcbOverlay *overlay = &self->overlay;
  DcbPlayForecast forecast;

  overlay->target = pointed_card_lines (self, &overlay->preview);
  overlay->planning = overlay->target >= 0;
  overlay->previewing = FALSE;
  dcb_move_input_forecast (self, &forecast);
  if (!overlay->planning && forecast.restricts)
    {
      overlay->planning = self->view.known.step == DCB_STEP_LINE;
      overlay->previewing = !overlay->planning;
      overlay->preview = forecast.left;
      overlay->target = next_seat (self);
    }
  dcb_board_view_show (self->board, &self->view, &self->players, overlay);
}

static void
repoint (DcbMoveInput *self)
{
  if (self->board != NULL)
    dcb_move_input_preview (self);
  g_signal_emit_by_name (self, "pointed");
}

void
dcb_move_input_point_at_line (DcbMoveInput *self, int line)
{
  self->pointed_line = line;
  if (self->selection.n_cards > 0 && self->view.known.step == DCB_STEP_LINE)
    repoint (self);
}

void
dcb_move_input_point_at_card (DcbMoveInput *self, int seat, int card)
{
  if (card < 0 && self->pointed_card < 0)
    return;
  self->pointed_seat = seat;
  self->pointed_card = card;
  repoint (self);
}

void
dcb_move_input_suggest (DcbMoveInput *self, DcbLine line)
{
  self->suggested = line;
}
