#include "dcb-pass.h"

#include "dcb-processors.h"

enum
{
  TABLE_BYTES = 64 << 20,
  POLL_MICROSECONDS = 2000,
};

typedef struct
{
  DcbAnalysisOptions options; /* its stop flag is the one below */
  int stop;
  GAsyncQueue *findings;
} Pass;

/* Takes a list of moments. A search that was cut short proves nothing, so its finding is dropped. */
static void
examine_all (gpointer job, gpointer data)
{
  g_autoptr (GPtrArray) moments = job;
  g_autoptr (DcbSolver) solver = moments->len > 1 ? dcb_solver_new (TABLE_BYTES, 1) : NULL;
  Pass *pass = data;

  for (guint i = 0; i < moments->len && !g_atomic_int_get (&pass->stop); i++)
    {
      g_autoptr (DcbFinding) finding = dcb_examine (moments->pdata[i], &pass->options, solver);

      if (!g_atomic_int_get (&pass->stop))
        g_async_queue_push (pass->findings, g_steal_pointer (&finding));
    }
}

static gboolean
can_be_solved (const DcbMoment *moment, const DcbAnalysisOptions *options)
{
  DcbView view;

  dcb_view_init (&view, &moment->before, DCB_EYES_PUBLIC);
  return dcb_is_within_reach (&view.known, dcb_analysis_look (options, &view.known).effort);
}

static void
hand_out (GThreadPool *pool, GPtrArray *moments, const DcbAnalysisOptions *options)
{
  GPtrArray *chain = g_ptr_array_new ();
  guint left = moments->len;

  while (left > 0 && can_be_solved (moments->pdata[left - 1], options))
    g_ptr_array_add (chain, moments->pdata[--left]);
  g_thread_pool_push (pool, chain, NULL);
  while (left > 0)
    {
      GPtrArray *one = g_ptr_array_new ();

      g_ptr_array_add (one, moments->pdata[--left]);
      g_thread_pool_push (pool, one, NULL);
    }
}

gboolean
dcb_pass_run (GPtrArray *moments, const DcbAnalysisOptions *options, DcbFindingFunc found, gpointer data,
              GError **error)
{
  g_autoptr (GAsyncQueue) findings = g_async_queue_new_full ((GDestroyNotify) dcb_finding_free);
  Pass pass = { *options, FALSE, findings };
  int threads = options->threads > 0 ? options->threads : dcb_count_processors ();
  GThreadPool *pool = g_thread_pool_new (examine_all, &pass, threads, FALSE, NULL);
  gboolean going = TRUE;

  pass.options.stop = &pass.stop;
  hand_out (pool, moments, options);
  for (guint left = moments->len; going && left > 0;)
    {
      g_autoptr (DcbFinding) finding = g_async_queue_timeout_pop (findings, POLL_MICROSECONDS);

      left -= finding != NULL;
      going = (finding == NULL || found (finding, data, error)) && (left == 0 || dcb_analysis_check (options, error));
    }
  g_atomic_int_set (&pass.stop, TRUE);
  g_thread_pool_free (pool, FALSE, TRUE);
  return going;
}
