/* Plays numbered games between computer players, on many threads. */
#include "dcb-trial.h"

#include <pthread.h>

#include <glib/gi18n.h>

#include "dcb-processors.h"

typedef struct
{
  const DcbTrial *trial;
  const DcbWork *work;
  gint64 first, end, chunk;
  pthread_mutex_t lock; /* not a GMutex, which ThreadSanitizer cannot see */
  gint64 next;
  DcbTally *tally;
} Job;

int
dcb_trial_repeats (const DcbTrial *trial)
{
  const DcbContestant *players = trial->players;
  int seats = trial->rules->settings.players;

  for (int period = 1; period < seats; period++)
    {
      gboolean same = TRUE;

      for (int i = 0; i < seats; i++)
        {
          const DcbContestant *other = &players[(i + period) % seats];

          same &= players[i].level == other->level && players[i].cardless == other->cardless &&
                  players[i].effort == other->effort;
        }
      if (same)
        return period;
    }
  return seats;
}

static const DcbContestant *
player_in_seat (const DcbTrial *trial, int seat, int rotation)
{
  return &trial->players[seat - rotation + (seat < rotation ? trial->rules->settings.players : 0)];
}

static gboolean
play_game (const DcbTrial *trial, gint64 deal, int rotation, DcbPlayedGame *game, GArray *moves, const int *stop)
{
  DcbRandom random = dcb_random_stream (trial->seed, deal);
  DcbContestant seats[DCB_MAX_PLAYERS];

  for (int seat = 0; seat < trial->rules->settings.players; seat++)
    seats[seat] = *player_in_seat (trial, seat, rotation);
  dcb_setup_deal (&game->setup, trial->rules, &random);
  return dcb_self_play (game, trial->rules, seats, &random, moves, stop);
}

static gint64
take_chunk (Job *job)
{
  gint64 from;

  pthread_mutex_lock (&job->lock);
  from = job->next;
  job->next += job->chunk;
  pthread_mutex_unlock (&job->lock);
  return from;
}

static void
play_chunks (Job *job, gboolean reports)
{
  g_autofree DcbTally *tally = g_new0 (DcbTally, 1);
  int repeats = dcb_trial_repeats (job->trial);
  const DcbWork *work = job->work;
  DcbPlayedGame game;

  for (gint64 from; (from = take_chunk (job)) < job->end && !dcb_work_is_stopped (work);)
    {
      if (reports && work->progress != NULL)
        work->progress ((double) (from - job->first) / (double) (job->end - job->first), work->data);
      for (gint64 index = from; index < MIN (from + job->chunk, job->end); index++)
        if (play_game (job->trial, index / repeats, (int) (index % repeats), &game, NULL, work->stop))
          dcb_tally_count (tally, &game, index, (int) (index % repeats));
    }
  pthread_mutex_lock (&job->lock);
  dcb_tally_add (job->tally, tally);
  pthread_mutex_unlock (&job->lock);
}

static gpointer
help (gpointer job)
{
  play_chunks (job, FALSE);
  return NULL;
}

/* About a millisecond of games. */
static int
chunk_size (const DcbTrial *trial)
{
  for (int seat = 0; seat < trial->rules->settings.players; seat++)
    if (trial->players[seat].level >= DCB_LEVEL_HARD)
      return 1;
  return trial->rules->words == 1 ? 128 : MAX (1, 16 / trial->rules->words);
}

gboolean
dcb_trial_play (DcbTrial *trial, gint64 first, gint64 end, const DcbWork *work)
{
  static const DcbWork plain = { 0 };
  Job job = {
    trial, work != NULL ? work : &plain, first, end, chunk_size (trial), .next = first, .tally = &trial->tally
  };
  gint64 threads = job.work->threads > 0 ? job.work->threads : dcb_count_processors ();
  gint64 before = trial->tally.games;
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  pthread_mutex_init (&job.lock, NULL);
  for (int i = 1; i < threads && i * job.chunk < end - first; i++)
    {
      GThread *helper = g_thread_try_new ("self-play", help, &job, NULL);

      /* Fewer threads give the same result. */
      if (helper != NULL)
        g_ptr_array_add (helpers, helper);
    }
  play_chunks (&job, TRUE);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
  pthread_mutex_destroy (&job.lock);
  return trial->tally.games - before >= end - first;
}

DcbGame *
dcb_trial_replay (const DcbTrial *trial, gint64 index, const int *stop)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  g_autofree char *title = g_strdup_printf (_ ("Lab game %.0f"), (double) index + 1);
  int repeats = dcb_trial_repeats (trial);
  DcbPlayedGame played;
  DcbGame *game;
  DcbNode *node;

  if (!play_game (trial, index / repeats, (int) (index % repeats), &played, moves, stop))
    return NULL;
  game = dcb_game_new (trial->rules, &played.setup);
  dcb_game_set_detail (game, DCB_DETAIL_TITLE, title, NULL);
  for (int seat = 0; seat < trial->rules->settings.players; seat++)
    dcb_game_set_player (game, seat, "", dcb_level_id (player_in_seat (trial, seat, (int) (index % repeats))->level),
                         NULL);
  node = game->root;
  for (guint i = 0; i < moves->len && node != NULL; i++)
    node = dcb_game_add_move (game, node, &g_array_index (moves, DcbMove, i), DCB_ADD_MAIN, NULL);
  g_warn_if_fail (node != NULL);
  return game;
}

static void
report_part (double done, gpointer data)
{
  const DcbWorkPart *part = data;

  part->whole->progress (part->from + done * (part->to - part->from), part->whole->data);
}

const DcbWork *
dcb_work_part (DcbWorkPart *part, const DcbWork *whole, double from, double to)
{
  if (whole == NULL || whole->progress == NULL)
    return whole;
  *part = (DcbWorkPart){ { whole->threads, whole->stop, report_part, part }, whole, from, to };
  return &part->work;
}
