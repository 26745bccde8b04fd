#include "dcb-explain.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-grades.h"
#include "dcb-purpose.h"

static char *
describe_slip (const DcbRules *rules, const DcbRuling *ruling)
{
  int cost = (int) lround (ruling->loss);

  if (ruling->judgement.certainty == DCB_EXACT)
    return g_strdup_printf (rules->traits.plain_scoring
                                ? ngettext ("A slip of technique: it costs %d box, but not the result.",
                                            "A slip of technique: it costs %d boxes, but not the result.", cost)
                                : ngettext ("A slip of technique: it costs %d point, but not the result.",
                                            "A slip of technique: it costs %d points, but not the result.", cost),
                            cost);
  return g_strdup_printf (
      rules->traits.plain_scoring
          ? ngettext ("A slip of technique: it costs about %d box, but hardly changes the odds.",
                      "A slip of technique: it costs about %d boxes, but hardly changes the odds.", cost)
          : ngettext ("A slip of technique: it costs about %d point, but hardly changes the odds.",
                      "A slip of technique: it costs about %d points, but hardly changes the odds.", cost),
      cost);
}

static char *
describe_cost (const DcbRules *rules, const DcbRuling *ruling)
{
  const DcbJudgement *judgement = &ruling->judgement;
  double best = judgement->best.chance, played = judgement->played.chance;

  if (best - played < DCB_DUBIOUS_FALL / 2)
    return describe_slip (rules, ruling);
  if (judgement->certainty != DCB_ESTIMATED && best == 1)
    return g_strdup (played == 0 ? _ ("This throws away a won game.") : _ ("This turns a win into a tie."));
  if (judgement->certainty != DCB_ESTIMATED && played == 0)
    return g_strdup (_ ("This loses a game that could have been tied."));
  if (best >= DCB_LIKELY && played <= 1 - DCB_LIKELY)
    return g_strdup (_ ("This turns a likely win into a likely loss."));
  if (best >= DCB_LIKELY && played < DCB_LIKELY)
    return g_strdup (_ ("This lets a likely win slip."));
  if (played >= DCB_LIKELY)
    return g_strdup (_ ("This makes the win less sure."));
  return g_strdup (best * dcb_rules_sides (rules) <= 2 * (1 - DCB_LIKELY)
                       ? _ ("This makes a hard game harder.")
                       : _ ("This spoils a fair chance of winning."));
}

/* NULL unless best play shows that the two moves differ in who must open the first long chain. */
static char *
describe_control (const DcbCase *what)
{
  const DcbCourse *worse = what->worse, *better = what->better;
  int seat = what->known->turn;

  if (worse == NULL || what->known->step != DCB_STEP_LINE || !worse->exact || !better->exact || worse->opener != seat ||
      better->opener < 0 || better->opener == seat)
    return NULL;
  if (better->long_chains % 2 == worse->long_chains % 2 || worse->long_chains == 0 || better->long_chains == 0)
    return g_strdup (_ ("That wins the fight for control: the opponent has to open the first long chain or loop."));
  return g_strdup_printf (
      better->long_chains % 2 == 0
          ? ngettext ("That wins the fight for control: best play makes %d long chain, an even number, "
                      "where the other move makes %d, and so the opponent has to open first.",
                      "That wins the fight for control: best play makes %d long chains, an even number, "
                      "where the other move makes %d, and so the opponent has to open first.",
                      better->long_chains)
          : ngettext ("That wins the fight for control: best play makes %d long chain, an odd number, "
                      "where the other move makes %d, and so the opponent has to open first.",
                      "That wins the fight for control: best play makes %d long chains, an odd number, "
                      "where the other move makes %d, and so the opponent has to open first.",
                      better->long_chains),
      better->long_chains, worse->long_chains);
}

static gboolean
is_quiet (const DcbPosition *known, const DcbMove *move)
{
  DcbLineFacts facts;

  dcb_line_facts_init (&facts, known, move->line);
  return facts.deed == DCB_DEED_SAFE && facts.open == 0 && facts.long_after == facts.long_before &&
         facts.longest_after <= MAX (facts.longest_before, DCB_LONG_CHAIN) && facts.safe_after > DCB_LONG_CHAIN;
}

/* NULL unless both moves are quiet lines, so that to call one of them safe would say nothing. */
static char *
describe_quiet_lines (const DcbCase *what)
{
  if (what->move->kind != DCB_MOVE_LINE || !is_quiet (what->known, what->move) ||
      !is_quiet (what->known, &what->ruling->other) || what->sequel != NULL)
    return NULL;
  if (what->worse != NULL && what->worse->exact && what->better->exact && what->better->opener >= 0 &&
      what->worse->opener == what->better->opener)
    return g_strdup (
        _ ("Either way the same player has to open the first long chain or loop, but the boxes fall better "
           "this way."));
  return g_strdup (
      _ ("Both lines are safe: they differ in how the chains take shape, and in who runs out of safe lines."));
}

/* Control is the whole point of a safe line that wins it, whatever the count of chains is so far. A double deal has
 * spoken of it already. */
static void
add_purpose (GString *text, const DcbCase *what, const DcbMove *move)
{
  g_autofree char *control = describe_control (what);
  char *quiet = control == NULL ? describe_quiet_lines (what) : NULL;
  DcbLineFacts facts = { 0 };

  if (quiet != NULL)
    {
      dcb_add_sentence (text, quiet);
      return;
    }
  if (control != NULL)
    dcb_line_facts_init (&facts, what->known, move->line);
  if (control == NULL || facts.deed != DCB_DEED_SAFE)
    dcb_add_sentence (text, dcb_describe_purpose (what->known, move, what->sequel));
  if (facts.deed != DCB_DEED_DOUBLE_DEAL || facts.safe_after > 0)
    dcb_add_sentence (text, g_steal_pointer (&control));
}

char *
dcb_explain_error (const DcbCase *error)
{
  const DcbRules *rules = error->known->rules;
  const DcbMove *better = &error->ruling->other;
  GString *text = g_string_new (NULL);

  dcb_add_sentence (text, describe_cost (rules, error->ruling));
  dcb_add_sentence (text, dcb_describe_fault (error->known, error->move, better));
  dcb_add_sentence (text, dcb_name_move (rules, better, _ ("Better was %s."), _ ("Better was to play %s."),
                                         _ ("Better was to refill with %s."), _ ("Better was to pass.")));
  add_purpose (text, error, better);
  return g_string_free (text, FALSE);
}

char *
dcb_explain_fine_move (const DcbCase *fine)
{
  GString *text = g_string_new (NULL);

  dcb_add_sentence (text, dcb_name_move (fine->known->rules, &fine->ruling->other,
                                         _ ("A fine move, where drawing %s would have been a blunder."),
                                         _ ("A fine move, where playing %s would have been a blunder."),
                                         _ ("A fine move, where refilling with %s would have been a blunder."),
                                         _ ("A fine move, where passing would have been a blunder.")));
  add_purpose (text, fine, fine->move);
  return g_string_free (text, FALSE);
}

char *
dcb_explain_hindsight (const DcbPosition *known, const DcbRuling *seen, const DcbRuling *open)
{
  const DcbJudgement *judgement = &open->judgement;

  if (seen->mark >= DCB_MARK_DUBIOUS && open->mark != DCB_MARK_NONE)
    return g_strdup (_ ("Open hands confirm it: the better move would have done more."));
  if (seen->mark >= DCB_MARK_DUBIOUS)
    return g_strdup (
        judgement->played.chance >= judgement->best.chance + DCB_DUBIOUS_FALL
            ? _ ("Wrong on what the player knew, but lucky: as the cards lay, the move played worked better.")
            : _ ("As the cards lay, it would have made little difference."));
  if (open->mark < DCB_MARK_MISTAKE)
    return NULL;
  return dcb_name_move (
      known->rules, &open->other,
      _ ("Right on what the player knew, though as the cards lay %s would have worked better."),
      _ ("Right on what the player knew, though as the cards lay playing %s would have worked better."),
      _ ("Right on what the player knew, though as the cards lay a refill with %s would have worked better."),
      _ ("Right on what the player knew, though as the cards lay a pass would have worked better."));
}
