/* The collection as a table for spreadsheets. Its headings and results are ids, and never translated. */
#include "dcb-compile.h"
#include "dcb-csv.h"
#include "dcb-dates.h"

static void
append_points (GString *out, gboolean known, double points)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, ",%s", known ? g_ascii_formatd (text, sizeof text, "%.2f", points) : "");
}

static void
append_count (GString *out, gboolean known, int count)
{
  g_string_append_printf (out, known ? ",%d" : ",", count);
}

static void
append_analysis (GString *out, const DcbScorecard *card, int seat)
{
  gboolean known = dcb_scorecard_is_analysed (card);
  int marks[DCB_MARKS] = { 0 }, kinds[DCB_ERROR_KINDS] = { 0 };
  double lost;

  for (const DcbLapse *lapse = card->lapses; lapse < card->lapses + card->n_lapses; lapse++)
    {
      marks[lapse->mark] += lapse->seat == seat;
      kinds[lapse->kind] += lapse->seat == seat;
    }
  append_count (out, known, dcb_scorecard_count (card, 1U << seat, &lost));
  for (int mark = DCB_MARK_DUBIOUS; mark < DCB_MARKS; mark++)
    append_count (out, known, marks[mark]);
  append_points (out, known, lost);
  append_points (out, card->luck.weighed, card->luck.points[seat]);
  for (int kind = 0; kind < DCB_ERROR_KINDS; kind++)
    append_count (out, known, kinds[kind]);
}

static void
append_row (GString *out, const DcbCollected *entry, int seat)
{
  g_autofree char *date = dcb_date_format (entry->day);
  g_autofree char *tags = g_strjoinv (", ", entry->tags);
  g_autofree char *player = dcb_name_player (entry->names[seat], entry->computers[seat]);
  g_autoptr (GString) opponents = g_string_new (NULL);
  const char *fields[] = { date, entry->title, entry->event, entry->variant, tags, player };
  DcbRecord result = { 0 };

  for (int other = 0; entry->names[other] != NULL; other++)
    if (!(dcb_rules_side_of (entry->end.known.rules, seat) >> other & 1))
      {
        g_autofree char *name = dcb_name_player (entry->names[other], entry->computers[other]);

        g_string_append_printf (opponents, "%s%s", opponents->len > 0 ? ", " : "", name);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    dcb_csv_append (out, fields[i], ',');
  dcb_csv_append (out, opponents->str, ',');
  dcb_record_count (&result, entry, seat);
  g_string_append_printf (out, "%d,%s,%d", seat + 1,
                          result.won    ? "won"
                          : result.lost ? "lost"
                          : result.tied ? "tied"
                                        : "unfinished",
                          dcb_position_team_score (&entry->end.known, seat));
  append_analysis (out, dcb_collected_scorecard (entry), seat);
  g_string_append_c (out, '\n');
}

char *
dcb_games_to_csv (GPtrArray *entries)
{
  GString *out = g_string_new ("date,title,event,variant,tags,player,opponents,seat,result,points,"
                               "errors,dubious,mistake,blunder,lost,luck");

  for (int kind = 0; kind < DCB_ERROR_KINDS; kind++)
    g_string_append_printf (out, ",%s", dcb_error_kinds[kind].id);
  g_string_append_c (out, '\n');
  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];

      for (int seat = 0; entry->names[seat] != NULL; seat++)
        append_row (out, entry, seat);
    }
  return g_string_free (out, FALSE);
}
