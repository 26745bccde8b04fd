/* Numbered games between computer players. A game depends on the trial and its number alone, so results are the same
 * on any number of threads or machines. */
#pragma once

#include "dcb-game.h"
#include "dcb-tally.h"

/* How to run something long. It blocks: from a window, call it in a GTask. NULL means all cores and no more. */
typedef struct
{
  int threads;                                   /* 0 for one on each core */
  const int *stop;                               /* may be NULL; set it from any thread with g_atomic_int_set() */
  void (*progress) (double done, gpointer data); /* from 0 to 1, often, on the calling thread; may be NULL */
  gpointer data;
} DcbWork;

/* Borrows its rules. Players who differ take each deal from every seat in turn. */
typedef struct
{
  const DcbRules *rules;
  guint64 seed;
  DcbContestant players[DCB_MAX_PLAYERS];
  DcbTally tally;
} DcbTrial;

/* Names are separated by commas: one for all, one for each team, or one for each seat. A name is a level, perhaps with
 * ":EFFORT" and ":no-cards". Empties the tally. */
gboolean dcb_trial_init (DcbTrial *trial, const DcbRules *rules, const char *names, guint64 seed, GError **error);

/* The names as dcb_trial_init() takes them, and translated: "Hard against Medium". */
char *dcb_trial_format_players (const DcbTrial *trial);
char *dcb_trial_describe_players (const DcbTrial *trial);
char *dcb_contestant_describe (const DcbContestant *contestant);

/* How many games in a row share a deal. */
int dcb_trial_repeats (const DcbTrial *trial);

/* Adds the games from `first` up to `end` to the tally. FALSE when stopped: those that were finished still count. */
gboolean dcb_trial_play (DcbTrial *trial, gint64 first, gint64 end, const DcbWork *work);

/* One game again, for review. It takes as long as it did, so it is instant unless the players search. NULL when
 * stopped. */
DcbGame *dcb_trial_replay (const DcbTrial *trial, gint64 index, const int *stop);

static inline gboolean
dcb_work_is_stopped (const DcbWork *work)
{
  return work != NULL && work->stop != NULL && g_atomic_int_get (work->stop);
}

/* A stretch of a longer job: hand on `&part.work`, whose progress counts from `from` to `to` of the whole. */
typedef struct
{
  DcbWork work;
  const DcbWork *whole;
  double from, to;
} DcbWorkPart;

const DcbWork *dcb_work_part (DcbWorkPart *part, const DcbWork *whole, double from, double to);
