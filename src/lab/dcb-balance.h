/* A variant's balance at one level of play, from three trials. Balances with one seed meet the same deals, as far as
 * their decks allow. */
#pragma once

#include "dcb-measures.h"

typedef struct
{
  DcbRules *rules;
  DcbLevel level;
  DcbTrial mirror;   /* the level in every seat: seats, cards and the shape of games */
  DcbTrial skill;    /* one side of it against the level below; half as many games */
  DcbTrial cardless; /* one side of it that never plays a card; half as many, and none where there are no cards */
  gint64 games;      /* of the mirror, when all three were last in step */
  gint64 batch;      /* private */
} DcbBalance;

/* Refs the rules. No game has been played yet. */
DcbBalance *dcb_balance_new (const DcbRules *rules, DcbLevel level, guint64 seed);
DcbBalance *dcb_balance_copy (const DcbBalance *balance);
void dcb_balance_free (DcbBalance *balance);

/* Gives it rules that differ in their name or description alone. */
void dcb_balance_rename (DcbBalance *balance, const DcbRules *rules);

/* Plays on until there are that many games in all. FALSE when stopped: what was finished can be read, but the balance
 * is not to be played on. */
gboolean dcb_balance_play (DcbBalance *balance, gint64 games, const DcbWork *work);

/* Plays a step on the way to that many games, and as far with a rival unless that is NULL. The first steps take a
 * fraction of a second, and later ones longer, so that live figures come to rest. Progress is that of the whole way. */
gboolean dcb_balance_step (DcbBalance *balance, DcbBalance *rival, gint64 games, const DcbWork *work);

/* The trial that a measure comes from, which names its players. */
const DcbTrial *dcb_balance_trial (const DcbBalance *balance, DcbMeasure measure);

static inline DcbFigure
dcb_balance_measure (const DcbBalance *balance, DcbMeasure measure)
{
  return dcb_trial_measure (dcb_balance_trial (balance, measure), measure);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbBalance, dcb_balance_free)
