#include "dcb-foresight.h"

#include "dcb-control.h"
#include "dcb-projection.h"
#include "dcb-threats.h"

/* Set by matches against medium and easy players. */
static const float HABIT = 0.03F; /* by this much a projection must beat that of the usual line */

enum
{
  FEW = 3,           /* of each kind of line, this many are tried; of gifts, one for each side if that is more */
  SMALL_GIFT = 2,    /* boxes that may be given away in place of a safe line */
  BAITING_SIDES = 3, /* with more, a bait does not come round again */
  MOST_TRIED = 2 * DCB_MAX_PLAYERS,
};

typedef struct
{
  DcbLine lines[MOST_TRIED];
  int count;
  int n_usual; /* the first so many are what habit would draw */
} Shortlist;

DCB_INLINE void
add_some (Shortlist *list, const DcbLines *lines, int most, DcbRandom *random, int words)
{
  DcbLines rest = { 0 };

  dcb_lines_copy (&rest, lines, words);
  for (; most > 0 && dcb_lines_any (&rest, words); most--)
    {
      list->lines[list->count] = dcb_lines_pick (&rest, random, words);
      dcb_lines_remove (&rest, list->lines[list->count++]);
    }
}

/* One that a bar could follow, if there is a choice. */
DCB_INLINE DcbLine
pick_opener (const DcbPosition *position, const DcbSurvey *survey, const DcbRun *run, gboolean can_bar,
             DcbRandom *random, int words)
{
  DcbLines openers, barrable;

  dcb_survey_openers (survey, run, &position->legal, &openers, words);
  dcb_lines_copy (&barrable, &openers, words);
  return dcb_lines_pick (can_bar && dcb_keep_barrable (position, &barrable, words) ? &barrable : &openers, random,
                         words);
}

/* Opens each of the `most` runs that cost least, cheapest first, unless it costs more than `dearest` points. With a
 * line owed, a run is opened for oneself. */
DCB_INLINE void
add_gifts (Shortlist *list, const DcbPosition *position, const DcbSurvey *survey, int most, int dearest,
           gboolean can_bar, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  int sense = position->set.owes_line ? -dcb_rules_sign (rules) : dcb_rules_sign (rules);
  DcbLine *lines = list->lines + list->count;
  int costs[MOST_TRIED] = { 0 }, count = 0;
  DcbLines unvisited;
  DcbRun run;

  dcb_lines_minus (&unvisited, &position->legal, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      int cost = sense * dcb_rules_points (rules, &run.boxes, words), at;

      if (cost > dearest || (count == most && cost >= costs[count - 1]))
        continue;
      count = MIN (count + 1, most);
      for (at = count - 1; at > 0 && costs[at - 1] > cost; at--)
        {
          costs[at] = costs[at - 1];
          lines[at] = lines[at - 1];
        }
      costs[at] = cost;
      lines[at] = pick_opener (position, survey, &run, can_bar, random, words);
    }
  list->count += count;
}

/* Takes a box, or hands back the last of a chain so that the gifts go round otherwise. */
DCB_INLINE void
list_claims (Shortlist *list, const DcbPosition *position, const DcbSurvey *survey, DcbRandom *random, int words)
{
  DcbLine handback = dcb_control_handback (survey, &position->drawn, words);
  gboolean takes_all = dcb_position_cap (position) == 0 && !position->set.forfeits;
  DcbLines claims, loose;

  dcb_lines_and (&claims, &survey->claims, &position->legal, words);
  dcb_control_loose_claims (survey, &position->drawn, &loose, words);
  if (takes_all && dcb_lines_meet (&loose, &claims, words))
    dcb_lines_and (&claims, &claims, &loose, words);
  add_some (list, &claims, takes_all ? 1 : FEW, random, words);
  list->n_usual = list->count;
  if (handback != DCB_NO_LINE && dcb_lines_has (&position->legal, handback) &&
      dcb_survey_count_safe (survey, words) <= DCB_FORESEEN_SAFE_LINES)
    list->lines[list->count++] = handback;
}

/* For a player whose every line adds to the offer. */
DCB_INLINE void
list_gifts (Shortlist *list, const DcbPosition *position, const DcbSurvey *survey, gboolean can_bar, DcbRandom *random,
            int words)
{
  const DcbRules *rules = position->rules;
  int sides = dcb_rules_sides (rules);
  DcbLines bait;

  add_gifts (list, position, survey, MAX (FEW, sides), G_MAXINT, can_bar, random, words);
  list->n_usual = 1;
  dcb_lines_clear (&bait, words);
  if (can_bar && sides <= BAITING_SIDES)
    dcb_find_bait (position, survey, (int) (SMALL_GIFT * dcb_rules_mean_stake (rules)), &bait, words);
  add_some (list, &bait, 1, random, words);
}

DCB_INLINE void
list_lines (Shortlist *list, const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  gboolean can_bar = !cardless && dcb_seat_can_bar (position, position->turn), many_safe;
  DcbSurvey survey;
  DcbLines spare;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  dcb_lines_and (&spare, &position->legal, &survey.free, words);
  many_safe = dcb_survey_count_safe (&survey, words) > dcb_foreseen_safe_lines (rules);
  if (dcb_lines_meet (&survey.claims, &position->legal, words))
    list_claims (list, position, &survey, random, words);
  else if (!dcb_lines_any (&spare, words))
    list_gifts (list, position, &survey, can_bar, random, words);
  else if (dcb_is_feeding_game (rules) || position->set.owes_line)
    {
      add_gifts (list, position, &survey, FEW, 0, FALSE, random, words);
      list->n_usual = MIN (list->count, 1);
      add_some (list, &spare, many_safe && list->count > 0 ? 1 : FEW, random, words);
    }
  else if (many_safe)
    add_some (list, &spare, 1, random, words);
  else
    {
      add_some (list, &spare, FEW, random, words);
      list->n_usual = list->count;
      add_gifts (list, position, &survey, 1, (int) (SMALL_GIFT * dcb_rules_mean_stake (rules)), can_bar, random, words);
    }
}

DCB_INLINE DcbLine
foresee_line (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  DcbLine best = DCB_NO_LINE;
  Shortlist list = { 0 };
  DcbProjection projection;
  float most = -1;

  list_lines (&list, position, cardless, random, words);
  if (list.count == 1)
    return list.lines[0];
  dcb_projection_init (&projection, position, cardless, random);
  for (int i = 0; i < list.count; i++)
    {
      DcbMove move = dcb_move_line (list.lines[i]);
      float prospects = dcb_projection_after (&projection, &move, &position->legal) + (i < list.n_usual ? HABIT : 0);

      best = prospects > most ? list.lines[i] : best;
      most = MAX (prospects, most);
    }
  return best;
}

DCB_HOT DcbLine
dcb_foresee_line (const DcbPosition *position, gboolean cardless, DcbRandom *random)
{
  if (position->rules->words == 1)
    return foresee_line (position, cardless, random, 1);
  return foresee_line (position, cardless, random, dcb_rules_words (position->rules));
}
