#include "dcb-dates.h"

enum
{
  EARLIEST_YEAR = 1000 /* a smaller number that GLib takes for a year is something else, as in "Round 3" */
};

static guint32
day_of (int year, int month, int day)
{
  GDate date;

  if (year > 9999 || month > 12 || day > 31 || !g_date_valid_dmy (day, month, year))
    return 0;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day, month, year);
  return g_date_get_julian (&date);
}

/* The first three groups of a match, as numbers; 1 for one that is missing. */
static gboolean
find_numbers (const char *pattern, const char *text, int numbers[3])
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *digits = g_match_info_fetch (match, i + 1);

      numbers[i] = digits != NULL ? MAX ((int) g_ascii_strtoll (digits, NULL, 10), 1) : 1;
    }
  return TRUE;
}

/* As the program writes it, without the cost of a pattern. */
static guint32
parse_plain (const char *text)
{
  static const char form[] = "0000-00-00";

  for (gsize i = 0; i < sizeof form; i++)
    if (form[i] == '0' ? !g_ascii_isdigit (text[i]) : text[i] != form[i])
      return 0;
  return day_of ((int) g_ascii_strtoll (text, NULL, 10), (int) g_ascii_strtoll (text + 5, NULL, 10),
                 (int) g_ascii_strtoll (text + 8, NULL, 10));
}

static guint32
parse_by_locale (const char *text)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_parse (&date, text);
  return g_date_valid (&date) && g_date_get_year (&date) >= EARLIEST_YEAR
             ? day_of (g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date))
             : 0;
}

/* Records travel, so English is understood in any locale. */
static int
find_english_month (const char *text)
{
  static const char *const months[] = { "jan", "feb", "mar", "apr", "may", "jun",
                                        "jul", "aug", "sep", "oct", "nov", "dec" };
  g_autofree char *lower = g_ascii_strdown (text, -1);

  for (int i = 0; i < (int) G_N_ELEMENTS (months); i++)
    {
      const char *at = strstr (lower, months[i]);

      if (at != NULL && (at == lower || !g_ascii_isalpha (at[-1])))
        return i + 1;
    }
  return 0;
}

static guint32
parse_spelt (const char *spelt)
{
  g_autoptr (GRegex) clock = g_regex_new ("T?[0-9]{1,2}:[0-9]{2}\\S*", 0, 0, NULL);
  g_autofree char *text = g_regex_replace_literal (clock, spelt, -1, 0, "", 0, NULL);
  int month = find_english_month (text), year[3], part[3];
  guint32 day = 0;

  if (find_numbers ("^\\s*([0-9]{4})[-./]([0-9]{1,2})(?:[-./]([0-9]{1,2}))?(?![0-9])", text, part))
    day = day_of (part[0], part[1], part[2]);
  /* Wherever dots are used, the day comes first. */
  if (day == 0 && find_numbers ("([0-9]{1,2})\\. ?([0-9]{1,2})\\. ?([0-9]{4})", text, part))
    day = day_of (part[2], part[1], part[0]);
  if (day != 0)
    return day;
  if (!find_numbers ("(?<![0-9])([12][0-9]{3})(?![0-9])", text, year))
    return parse_by_locale (text);
  if (month > 0)
    day = day_of (year[0], month, find_numbers ("(?<![0-9])([0-9]{1,2})(?![0-9])", text, part) ? part[0] : 1);
  if (day == 0)
    day = parse_by_locale (text);
  if (day == 0 && find_numbers ("([0-9]{1,2})[-/]([0-9]{1,2})[-/][0-9]{4}", text, part))
    day = day_of (year[0], MIN (part[0], part[1]), MAX (part[0], part[1]));
  return day != 0 ? day : day_of (year[0], 1, 1);
}

guint32
dcb_date_parse (const char *text)
{
  guint32 day = parse_plain (text);

  return day != 0 || *text == '\0' ? day : parse_spelt (text);
}

char *
dcb_date_format (guint32 day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date));
}
