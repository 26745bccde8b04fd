#include "dcb-player-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-purpose.h"

#define NO_FIGURE "–"
#define LEAST_LUCK 0.25 /* points a game */

static char *
format_signed (double points)
{
  long tenths = lround (10 * points);

  return g_strdup_printf ("%s%.1f", tenths > 0 ? "+" : tenths < 0 ? "−" : "", fabs (points));
}

static char *
describe_trend (DcbErrorTrend trend)
{
  if (trend.verdict == DCB_TOO_FEW_GAMES)
    return NULL;
  if (trend.verdict == DCB_NO_CLEAR_CHANGE)
    return g_strdup (_ ("No clear change lately."));
  return g_strdup_printf (trend.verdict == DCB_GETTING_RARER
                              ? ngettext ("Getting rarer: from %.1f a game to %.1f in the last %d game.",
                                          "Getting rarer: from %.1f a game to %.1f in the last %d games.", trend.latest)
                              : ngettext ("Getting commoner: from %.1f a game to %.1f in the last %d game.",
                                          "Getting commoner: from %.1f a game to %.1f in the last %d games.",
                                          trend.latest),
                          trend.before, trend.now, trend.latest);
}

static DcbHeadline
no_headline (const char *why)
{
  return (DcbHeadline){ g_strdup (NO_FIGURE), g_strdup (why) };
}

DcbHeadline
dcb_headline_results (const DcbPlayerRecord *record)
{
  DcbRecord results = record->all.results;
  int finished = results.won + results.lost + results.tied, unfinished = record->all.games - finished;
  g_autofree char *words = dcb_record_describe (results);
  g_autofree char *rest = g_strdup_printf (ngettext ("%d unfinished", "%d unfinished", unfinished), unfinished);

  if (finished == 0)
    return no_headline (rest);
  /* Translators: a percentage */
  return (DcbHeadline){ g_strdup_printf (_ ("%ld%%"), lround (100 * (results.won + results.tied / 2.0) / finished)),
                        g_strjoin (" · ", words, unfinished > 0 ? rest : NULL, NULL) };
}

DcbHeadline
dcb_headline_errors (const DcbPlayerRecord *record)
{
  g_autofree char *trend = describe_trend (record->trend);
  g_autofree char *marks =
      g_strdup_printf (_ ("Dubious moves: %d, mistakes: %d, blunders: %d."), record->marks[DCB_MARK_DUBIOUS],
                       record->marks[DCB_MARK_MISTAKE], record->marks[DCB_MARK_BLUNDER]);

  if (record->all.analysed == 0)
    return no_headline (_ ("No game is analysed yet."));
  return (DcbHeadline){ g_strdup_printf ("%.1f", (double) record->all.errors / record->all.analysed),
                        g_strjoin (" ", marks, trend, NULL) };
}

DcbHeadline
dcb_headline_skill (const DcbPlayerRecord *record)
{
  if (record->all.analysed == 0)
    return no_headline (_ ("No game is analysed yet."));
  return (DcbHeadline){ format_signed (record->rivals_lost - record->lost),
                        g_strdup_printf (_ ("Errors cost this player %.1f points a game, and an opponent %.1f."),
                                         record->lost, record->rivals_lost) };
}

DcbHeadline
dcb_headline_luck (const DcbPlayerRecord *record)
{
  int deals = record->weighed;

  if (record->all.analysed == 0)
    return no_headline (_ ("No game is analysed yet."));
  if (deals == 0)
    return no_headline (_ ("No deal has been weighed. It takes dealt cards, all of them known."));
  return (DcbHeadline){
    format_signed (record->luck),
    g_strdup_printf (
        fabs (record->luck) < MAX (2 * record->luck_error, LEAST_LUCK)
            ? ngettext ("About average, over %d deal.", "About average, over %d deals.", deals)
        : record->luck > 0
            ? ngettext ("Better cards than average, over %d deal.", "Better cards than average, over %d deals.", deals)
            : ngettext ("Worse cards than average, over %d deal.", "Worse cards than average, over %d deals.", deals),
        deals)
  };
}

char *
dcb_player_record_caveat (const DcbPlayerRecord *record)
{
  int unanalysed = record->unanalysed, unweighed = (int) record->wanted->len - unanalysed;
  GString *text = g_string_new (NULL);

  if (unanalysed > 0)
    dcb_add_sentence (
        text, g_strdup_printf (ngettext ("%d game is not analysed yet, and counts only for the results.",
                                         "%d games are not analysed yet, and count only for the results.", unanalysed),
                               unanalysed));
  if (unweighed > 0)
    dcb_add_sentence (text, g_strdup_printf (ngettext ("The luck of %d game has not been weighed yet.",
                                                       "The luck of %d games has not been weighed yet.", unweighed),
                                             unweighed));
  if (record->hidden > 0)
    dcb_add_sentence (
        text, g_strdup_printf (ngettext ("%d unfinished game has hidden hands, and is not judged.",
                                         "%d unfinished games have hidden hands, and are not judged.", record->hidden),
                               record->hidden));
  if (record->all.analysed > 0 && record->trend.verdict == DCB_TOO_FEW_GAMES)
    dcb_add_sentence (text,
                      g_strdup (_ ("With fewer than ten analysed games the figures are rough, and show no trend.")));
  return g_string_free (text, text->len == 0);
}

char *
dcb_game_group_describe (const DcbGameGroup *group)
{
  g_autofree char *results = dcb_record_describe (group->results);
  g_autofree char *errors =
      group->analysed > 0 ? g_strdup_printf (_ ("%.1f errors a game"), (double) group->errors / group->analysed) : NULL;

  if (results == NULL)
    results = g_strdup_printf (ngettext ("%d unfinished", "%d unfinished", group->games), group->games);
  return g_strjoin (" · ", results, errors, NULL);
}

char *
dcb_habit_describe (const DcbHabit *habit)
{
  int points = (int) lround (habit->lost);
  g_autofree char *times = g_strdup_printf (ngettext ("%d error", "%d errors", habit->errors), habit->errors);
  g_autofree char *games = g_strdup_printf (ngettext ("%u game", "%u games", habit->games), (guint) habit->games);
  g_autofree char *lost = g_strdup_printf (ngettext ("%d point lost", "%d points lost", points), points);
  g_autofree char *figures = g_strjoin (" · ", times, games, points > 0 ? lost : NULL, NULL);
  /* A single error has no trend to speak of. */
  g_autofree char *trend = habit->errors > 1 ? describe_trend (habit->trend) : NULL;

  return g_strjoin (habit->trend.verdict == DCB_NO_CLEAR_CHANGE ? " · " : "\n", figures, trend, NULL);
}
