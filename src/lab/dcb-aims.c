#include "dcb-aims.h"

#include <glib/gi18n.h>

static DcbAim
at_least (double least, double unit)
{
  return (DcbAim){ least, INFINITY, unit };
}

static DcbAim
at_most (double most, double unit)
{
  return (DcbAim){ -INFINITY, most, unit };
}

DcbAim
dcb_measure_aim (DcbMeasure measure, const DcbRules *rules)
{
  double fair = dcb_rules_fair_share (rules);
  /* 48% to 52% of two. More seats are harder to even out, and one of three may win 37%. */
  double gap = fair * (dcb_rules_sides (rules) == 2 ? 0.04 : 0.11);
  double close =
      fmax (2, (rules->settings.race > 0 ? MIN (rules->stake, 2 * rules->settings.race) : rules->stake) / 6.0);

  switch (measure)
    {
    case DCB_MEASURE_FIRST_PLAYER:
      return (DcbAim){ fair - gap, fair + gap, fair / 8 };
    case DCB_MEASURE_BEST_SEAT:
      return at_most (fair + gap, fair / 8);
    case DCB_MEASURE_WORST_SEAT:
      return at_least (fair - gap, fair / 8);
    case DCB_MEASURE_TWO_FORCES:
    case DCB_MEASURE_MORE_FORCES:
      return at_most (fair * 1.16, fair * 0.24);
    case DCB_MEASURE_WITHOUT_FORCE:
      return at_least (fair * 0.84, fair * 0.4);
    case DCB_MEASURE_SKILL:
      return at_least (fair * 1.3, fair * 0.1);
    case DCB_MEASURE_CARDLESS:
      return at_most (fair * 0.8, fair * 0.08);
    case DCB_MEASURE_LEAST_USED:
      return at_least (0.03, 0.03);
    case DCB_MEASURE_TIES:
      return at_most (0.15, 0.1);
    case DCB_MEASURE_MARGIN:
      return at_most (close, close);
    case DCB_MEASURE_LEAD_CHANGES:
      return at_least (1, 0.5);
    case DCB_MEASURE_ROUTS:
      return at_most (0.25, 0.15);
    case DCB_MEASURE_COMEBACKS:
      return at_least (0.15, 0.1);
    case DCB_MEASURE_SETTLED:
      return at_least (0.5, 0.2);
    case DCB_MEASURE_QUIET_OPENING:
      return at_most (0.3, 0.2);
    case DCB_MEASURE_LONGEST_TURN:
      return at_most (10, 8);
    case DCB_MEASURE_CARDS_PLAYED:
      return at_least (0.25, 0.1);
    case DCB_MEASURE_CHOICE:
      return at_least (0.5, 0.15);
    case DCB_MEASURE_EARLY_CARDS:
      return at_least (0.5, 0.5);
    default:
      return at_most (INFINITY, 1);
    }
}

static char *
format_number (double value, gboolean is_share)
{
  double shown = round ((is_share ? 1000 : 10) * value) / 10;

  return g_strdup_printf ("%.*f%s", shown != floor (shown), shown, is_share ? "%" : "");
}

char *
dcb_aim_describe (DcbAim aim, gboolean is_share)
{
  g_autofree char *least = format_number (aim.least, is_share);
  g_autofree char *most = format_number (aim.most, is_share);

  if (isfinite (aim.least) && isfinite (aim.most))
    /* Translators: the two ends of an aim, as in “48% to 52%”. */
    return g_strdup_printf (C_ ("aim", "%s to %s"), least, most);
  return isfinite (aim.least) ? g_strdup_printf (C_ ("aim", "at least %s"), least)
                              : g_strdup_printf (C_ ("aim", "at most %s"), most);
}
