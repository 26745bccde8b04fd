#include "dcb-gate.h"

#include <glib/gi18n.h>

struct DcbGate
{
  guint people; /* a bit for each seat */
  gboolean has_secrets, agreed, open_hands;
  int lifted_seat;
  DcbScreen lifted_on; /* NULL while the curtain is down */
};

G_DEFINE_QUARK (dcb_gate_error, dcb_gate_error)

DcbGate *
dcb_gate_new (void)
{
  return g_new0 (DcbGate, 1);
}

void
dcb_gate_free (DcbGate *gate)
{
  g_free (gate);
}

static gboolean
has_secrets (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;

  if (position->step == DCB_STEP_OVER || !dcb_rules_have_cards (rules))
    return FALSE;
  for (int seat = 0; seat < rules->settings.players && !rules->traits.open_hands; seat++)
    if (position->seats[seat].n_hand > position->seats[seat].hand[DCB_CARD_UNKNOWN])
      return TRUE;
  for (int i = 0; position->stock != NULL && i < position->n_stock; i++)
    if (position->stock[i] != DCB_CARD_UNKNOWN)
      return TRUE;
  return FALSE;
}

void
dcb_gate_follow (DcbGate *gate, const DcbGame *game, const DcbNode *in_play)
{
  DcbPosition position;

  dcb_game_standing (game, in_play, &position);
  gate->has_secrets = has_secrets (&position) && !dcb_game_is_composed (game);
  gate->agreed = FALSE;
  gate->open_hands = game->rules->traits.open_hands;
  gate->people = 0;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    gate->people |= (guint) (game->players[seat].computer == NULL) << seat;
}

void
dcb_gate_waive (DcbGate *gate)
{
  gate->has_secrets = FALSE;
}

void
dcb_gate_agree (DcbGate *gate)
{
  gate->agreed = TRUE;
}

gboolean
dcb_gate_is_open (const DcbGate *gate, GError **error)
{
  if (!gate->has_secrets || gate->agreed)
    return TRUE;
  g_set_error_literal (
      error, DCB_GATE_ERROR, DCB_GATE_ERROR_CLOSED,
      _ ("This game is not finished. Every player must agree before its hidden cards are shown, analysed or played with, or its moves are changed."));
  return FALSE;
}

gboolean
dcb_gate_is_open_by_agreement (const DcbGate *gate)
{
  return gate->has_secrets && gate->agreed;
}

void
dcb_gate_view (const DcbGate *gate, const DcbPosition *position, int eyes, DcbView *view)
{
  dcb_view_init (view, position, dcb_gate_is_open (gate, NULL) ? eyes : DCB_EYES_PUBLIC);
}

gboolean
dcb_gate_has_curtain (const DcbGate *gate)
{
  return __builtin_popcount (gate->people) > 1 && !gate->open_hands;
}

void
dcb_gate_table_view (const DcbGate *gate, const DcbPosition *position, DcbView *view)
{
  int eyes = __builtin_popcount (gate->people) == 1 ? __builtin_ctz (gate->people) : DCB_EYES_PUBLIC;

  dcb_view_init (view, position, position->step == DCB_STEP_OVER ? DCB_EYES_ALL : eyes);
}

void
dcb_gate_lift (DcbGate *gate, int seat, DcbScreen screen)
{
  gate->lifted_seat = seat;
  gate->lifted_on = screen;
}

void
dcb_gate_drop (DcbGate *gate)
{
  gate->lifted_on = NULL;
}

gboolean
dcb_gate_shows_hand (const DcbGate *gate, int seat, DcbScreen screen)
{
  if (!(gate->people >> seat & 1) && !gate->open_hands)
    return FALSE;
  return !dcb_gate_has_curtain (gate) ||
         (gate->lifted_on != NULL && gate->lifted_seat == seat && (screen == NULL || screen == gate->lifted_on));
}
