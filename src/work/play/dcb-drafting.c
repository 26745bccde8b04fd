/* The draft, which everyone sees. */
#include "dcb-session-private.h"

static int
next_drafter (DcbSession *self)
{
  return dcb_setup_next_drafter (&self->game->setup, self->game->rules);
}

static void
take (DcbSession *self, DcbCard card)
{
  dcb_setup_draft (&self->game->setup, self->game->rules, card);
  dcb_session_move_cursor (self, self->game->root);
}

static DcbCard
choose (DcbSession *self, DcbLevel level)
{
  return dcb_player_draft (level, self->game->rules, &self->game->setup, dcb_random_next (&self->random));
}

gboolean
dcb_session_settle_draft (DcbSession *self)
{
  const DcbSetup *setup = &self->game->setup;
  DcbLevel level;

  while (setup->n_pool > 0)
    if (setup->pool[0] == setup->pool[setup->n_pool - 1])
      take (self, setup->pool[0]);
    else if (dcb_session_is_computer (self, next_drafter (self), &level))
      take (self, choose (self, level));
    else
      return FALSE;
  return TRUE;
}

void
dcb_session_draft (DcbSession *self, int card)
{
  const DcbSetup *setup = &self->game->setup;

  if (card < 0 || card >= DCB_MAX_KINDS || memchr (setup->pool, card, setup->n_pool) == NULL)
    return;
  take (self, card);
  dcb_session_settle (self);
  dcb_session_commit (self);
}

void
dcb_session_suggest_draft (DcbSession *self)
{
  if (next_drafter (self) >= 0)
    dcb_session_draft (self, choose (self, DCB_LEVEL_HARD));
}

int
dcb_session_count_drafts_to_undo (DcbSession *self)
{
  const DcbSetup *setup = &self->game->setup;
  DcbDrafted drafted;

  for (int ago = 0; dcb_setup_drafted (setup, self->game->rules, ago, &drafted); ago++)
    if (!dcb_session_is_computer (self, drafted.seat, NULL))
      return ago + 1;
  return 0;
}

void
dcb_session_undo_draft (DcbSession *self)
{
  for (int count = dcb_session_count_drafts_to_undo (self); count > 0; count--)
    dcb_setup_undraft (&self->game->setup, self->game->rules);
  dcb_session_move_cursor (self, self->game->root);
  dcb_session_settle (self);
  dcb_session_commit (self);
}

void
dcb_session_pool (DcbSession *self, DcbPool *pool)
{
  const DcbSetup *setup = &self->game->setup;
  DcbDrafted drafted;

  *pool = (DcbPool){ 0 };
  for (int i = 0; i < setup->n_pool; i++)
    {
      pool->left[setup->pool[i]]++;
      pool->kinds |= (DcbKinds) 1 << setup->pool[i];
    }
  for (int ago = 0; dcb_setup_drafted (setup, self->game->rules, ago, &drafted); ago++)
    pool->kinds |= (DcbKinds) 1 << drafted.card;
}
