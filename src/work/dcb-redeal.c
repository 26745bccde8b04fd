#include "dcb-redeal.h"

#include <glib/gi18n.h>

#include "dcb-deal.h"
#include "dcb-error.h"

/* Cards go by id, since variants number their own cards differently. Unknown for one that the other lacks. */
static DcbCard
translate (const DcbGame *from, DcbCard card, const DcbRules *to)
{
  int found = dcb_variant_find_card (to->variant, dcb_variant_card_id (from->rules->variant, card));

  return found >= 0 ? found : DCB_CARD_UNKNOWN;
}

/* Gives the card to a place in the setup, in exchange for a copy of it further on among `places`. */
static gboolean
fetch (GPtrArray *places, guint index, DcbCard card)
{
  for (guint other = index; other < places->len; other++)
    if (*(DcbCard *) places->pdata[other] == card)
      {
        *(DcbCard *) places->pdata[other] = *(DcbCard *) places->pdata[index];
        *(DcbCard *) places->pdata[index] = card;
        return TRUE;
      }
  return FALSE;
}

/* Rearranges a fresh deal, so that the stock holds whatever is left, in its old order as far as can be. */
static void
copy_cards (DcbGame *again, const DcbGame *game)
{
  const DcbSettings *settings = &again->rules->settings;
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  int dealt = settings->players * settings->deal;

  for (int i = 0; i < dealt; i++)
    g_ptr_array_add (places, &again->setup.deal[i / settings->deal][i % settings->deal]);
  for (int i = 0; i < again->setup.n_stock; i++)
    g_ptr_array_add (places, &again->setup.stock[i]);
  for (int i = 0; i < dealt; i++)
    {
      DcbCard card = translate (game, game->setup.deal[i / settings->deal][i % settings->deal], again->rules);

      if (!fetch (places, i, card))
        *(DcbCard *) places->pdata[i] = card;
    }
  for (int i = 0; i < MIN (game->setup.n_stock, again->setup.n_stock); i++)
    fetch (places, dealt + i, translate (game, game->setup.stock[i], again->rules));
}

/* Whether a starting position of the one is a fit start for the other. */
static gboolean
start_alike (const DcbRules *a, const DcbRules *b)
{
  return a->settings.opening == b->settings.opening && a->settings.columns == b->settings.columns &&
         memcmp (&a->board.boxes, &b->board.boxes, sizeof a->board.boxes) == 0 &&
         dcb_lines_equal (&a->board.starting, &b->board.starting, DCB_MAX_WORDS);
}

/* A position from the middle of a game is set up again as it was, and only under its own rules. */
static DcbGame *
set_up_again (const DcbGame *game, const DcbRules *rules, int shift, GError **error)
{
  DcbGame *again;

  if (!dcb_variant_same_rules (rules->variant, game->rules->variant))
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("These cards cannot be dealt again under those rules"));
      return NULL;
    }
  again = dcb_game_deal (rules, dcb_fresh_seed ());
  again->has_seed = FALSE;
  dcb_game_take_players (again, game, shift);
  again->options.forces = (DcbFixedForces){ 0 };
  dcb_game_apply_handicaps (again, dcb_fresh_seed ());
  again->setup = game->setup;
  dcb_game_agree_on_starter (again, game->setup.first);
  return again;
}

static DcbGame *
deal_again (const DcbGame *game, const DcbRules *rules, int shift, GError **error)
{
  const DcbSettings *settings = &rules->settings;
  g_autoptr (DcbGame) again = dcb_game_deal (rules, dcb_fresh_seed ());
  gboolean fits = settings->players == game->rules->settings.players && settings->deal == game->rules->settings.deal;

  while (again->setup.n_pool > 0)
    dcb_setup_draft (&again->setup, rules, again->setup.pool[0]);
  if (fits)
    copy_cards (again, game);
  if (fits && start_alike (rules, game->rules))
    again->setup.start = game->setup.start;
  again->has_seed = FALSE;
  for (int seat = 0; fits && seat < settings->players; seat++)
    fits = memchr (again->setup.deal[seat], DCB_CARD_UNKNOWN, settings->deal) == NULL;
  if (!fits)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("These cards cannot be dealt again under those rules"));
  if (!fits || !dcb_setup_check (&again->setup, rules, NULL, error))
    return NULL;
  dcb_game_take_players (again, game, shift);
  dcb_game_agree_on_starter (again, game->setup.first);
  dcb_game_apply_handicaps (again, dcb_fresh_seed ());
  return g_steal_pointer (&again);
}

DcbGame *
dcb_game_redeal (const DcbGame *game, const DcbRules *rules, int shift, GError **error)
{
  return (dcb_start_is_under_way (&game->setup.start) ? set_up_again : deal_again) (game, rules, shift, error);
}
