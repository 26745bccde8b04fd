#include "dcb-open-game-outside.h"

#include "dcb-open-game-private.h"

typedef struct
{
  DcbAmend amend;
  gconstpointer data;
} Amendment;

gboolean
dcb_open_game_run_amendment (DcbOpenGame *self, DcbAmend amend, gconstpointer data, GError **error)
{
  g_autoptr (GPtrArray) detached = g_ptr_array_new ();
  gboolean made = amend (self->game, data, detached, error);

  for (guint i = 0; i < detached->len; i++)
    dcb_open_game_let_go (self, detached->pdata[i]);
  return made;
}

static gboolean
make_amendment (DcbOpenGame *self, gconstpointer data, GError **error)
{
  const Amendment *amendment = data;

  return dcb_open_game_run_amendment (self, amendment->amend, amendment->data, error);
}

gboolean
dcb_open_game_amend (DcbOpenGame *self, DcbAmend amend, gconstpointer data, GError **error)
{
  return dcb_open_game_edit (self, self->last_review != NULL ? self->last_review : self->game->root, NULL,
                             make_amendment, &(Amendment){ amend, data }, error);
}

gboolean
dcb_open_game_has_secrets (DcbOpenGame *self)
{
  return !dcb_gate_is_open (self->gate, NULL);
}

gboolean
dcb_game_has_secrets (const DcbGame *game)
{
  DcbGate *gate = dcb_gate_new ();
  gboolean closed;

  dcb_gate_follow (gate, game, dcb_node_last (game->root));
  closed = !dcb_gate_is_open (gate, NULL);
  dcb_gate_free (gate);
  return closed;
}

void
dcb_open_game_review_from (DcbOpenGame *self, int index)
{
  self->last_review = dcb_game_node_at (self->game, index);
}
