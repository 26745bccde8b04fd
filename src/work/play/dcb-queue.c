#include "dcb-queue.h"

static void
insert (DcbGamePlayer *player, int index, DcbCard card)
{
  player->n_queue = MIN (player->n_queue + 1, DCB_MAX_DEAL);
  memmove (player->queue + index + 1, player->queue + index, player->n_queue - index - 1);
  player->queue[index] = card;
}

static void
remove_at (DcbGamePlayer *player, int index)
{
  player->n_queue--;
  memmove (player->queue + index, player->queue + index + 1, player->n_queue - index);
}

void
dcb_queue_follow_hand (DcbGamePlayer *player, const guint8 hand[DCB_MAX_KINDS + 1], DcbRandom *random)
{
  guint8 missing[DCB_MAX_KINDS + 1];
  DcbCard limits[DCB_MAX_DEAL];
  int n_limits = 0;
  int end;

  memcpy (missing, hand, sizeof missing);
  missing[DCB_CARD_UNKNOWN] = 0;
  for (int i = 0; i < player->n_queue;)
    if (missing[player->queue[i]] > 0)
      missing[player->queue[i++]]--;
    else
      remove_at (player, i);
  for (int card = 0; card < DCB_MAX_KINDS; card++)
    for (int copy = 0; card != DCB_CARD_FORCE && copy < missing[card]; copy++)
      limits[n_limits++] = card;
  dcb_random_shuffle (random, limits, n_limits, n_limits);
  end = player->n_queue;
  while (end > 0 && player->queue[end - 1] == DCB_CARD_FORCE)
    end--;
  for (int i = 0; i < n_limits; i++)
    insert (player, end + i, limits[i]);
  for (int i = 0; i < missing[DCB_CARD_FORCE]; i++)
    insert (player, player->n_queue, DCB_CARD_FORCE);
}

void
dcb_queue_remove (DcbGamePlayer *player, DcbCard card)
{
  const DcbCard *found = memchr (player->queue, card, player->n_queue);

  if (found != NULL)
    remove_at (player, (int) (found - player->queue));
}

void
dcb_queue_push_front (DcbGamePlayer *player, DcbCard card)
{
  insert (player, 0, card);
}

void
dcb_queue_bring_forward (DcbGamePlayer *player, int index)
{
  DcbCard card = player->queue[index];

  remove_at (player, index);
  insert (player, 0, card);
}
