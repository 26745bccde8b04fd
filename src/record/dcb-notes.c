#include "dcb-notes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-limits.h"

const DcbMarkInfo dcb_marks[DCB_MARKS] = {
  [DCB_MARK_NONE] = { "", "", N_ ("No Mark") },
  [DCB_MARK_BRILLIANT] = { "brilliant", "!!", N_ ("Brilliant") },
  [DCB_MARK_GOOD] = { "good", "!", N_ ("Good") },
  [DCB_MARK_INTERESTING] = { "interesting", "!?", N_ ("Interesting") },
  [DCB_MARK_DUBIOUS] = { "dubious", "?!", N_ ("Dubious") },
  [DCB_MARK_MISTAKE] = { "mistake", "?", N_ ("Mistake") },
  [DCB_MARK_BLUNDER] = { "blunder", "??", N_ ("Blunder") },
};

/* As a file would give it back. */
static double
round_boxes (double boxes)
{
  return isnan (boxes) ? 0 : (double) lround (CLAMP (boxes, -DCB_MOST_BOXES, DCB_MOST_BOXES) * 100) / 100;
}

DcbProspect
dcb_prospect_round (DcbProspect prospect)
{
  double chance = isnan (prospect.chance) ? 0 : CLAMP (prospect.chance, 0, 1);

  return (DcbProspect){ round_boxes (prospect.value), (double) lround (chance * 1000) / 1000 };
}

static DcbEvaluation
round_evaluation (const DcbEvaluation *evaluation)
{
  DcbProspect prospect = dcb_prospect_round ((DcbProspect){ evaluation->value, evaluation->chance });

  return (DcbEvaluation){ evaluation->certainty, prospect.value, round_boxes (evaluation->loss), evaluation->has_chance,
                          evaluation->has_chance ? prospect.chance : 0 };
}

static gboolean
has_personal_notes (const DcbNotes *notes)
{
  return notes->comment[DCB_BY_PERSON] != NULL || notes->n_drawings > 0 ||
         (notes->mark != DCB_MARK_NONE && notes->mark_by == DCB_BY_PERSON);
}

DcbNotes *
dcb_notes_copy (const DcbNotes *notes)
{
  DcbNotes *copy;

  if (notes == NULL || dcb_notes_are_empty (notes))
    return NULL;
  copy = g_new0 (DcbNotes, 1);
  for (int by = 0; by < DCB_AUTHORS; by++)
    {
      g_autofree char *text = notes->comment[by] != NULL ? dcb_text_clean (notes->comment[by]) : NULL;

      if (text != NULL && *text != '\0')
        copy->comment[by] = g_steal_pointer (&text);
    }
  copy->mark = notes->mark;
  copy->mark_by = notes->mark != DCB_MARK_NONE ? notes->mark_by : DCB_BY_PERSON;
  if (notes->evaluation.certainty != DCB_UNEVALUATED)
    copy->evaluation = round_evaluation (&notes->evaluation);
  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    {
      const DcbJudgement *judgement = &notes->judgement[sight];

      if (judgement->certainty != DCB_UNEVALUATED)
        copy->judgement[sight] = (DcbJudgement){ judgement->certainty, dcb_prospect_round (judgement->played),
                                                 dcb_prospect_round (judgement->best) };
    }
  copy->drawings = g_memdup2 (notes->drawings, notes->n_drawings * sizeof (DcbDrawing));
  copy->n_drawings = notes->n_drawings;
  copy->diagram = notes->diagram != 0;
  copy->rejected = notes->rejected & DCB_REMARKS_ALL;
  copy->secret = notes->secret & (DCB_SECRET_VARIATION | (has_personal_notes (copy) ? DCB_SECRET_NOTES : 0));
  if (dcb_notes_are_empty (copy))
    g_clear_pointer (&copy, dcb_notes_free);
  return copy;
}

void
dcb_notes_free (DcbNotes *notes)
{
  if (notes == NULL)
    return;
  for (int by = 0; by < DCB_AUTHORS; by++)
    g_free ((char *) notes->comment[by]);
  g_free ((DcbDrawing *) notes->drawings);
  g_free (notes);
}

DcbNotes
dcb_notes_by_person (const DcbNotes *notes)
{
  return (DcbNotes){ .comment[DCB_BY_PERSON] = notes->comment[DCB_BY_PERSON],
                     .mark = notes->mark_by == DCB_BY_PERSON ? notes->mark : DCB_MARK_NONE,
                     .drawings = notes->drawings,
                     .n_drawings = notes->n_drawings,
                     .diagram = notes->diagram,
                     .secret = notes->secret };
}

DcbNotes
dcb_notes_veiled (const DcbNotes *notes)
{
  DcbNotes veiled =
      notes->secret & DCB_SECRET_NOTES ? (DcbNotes){ .diagram = notes->diagram } : dcb_notes_by_person (notes);

  veiled.secret = 0;
  return veiled;
}

gboolean
dcb_notes_have_remarks (const DcbNotes *notes)
{
  return notes->comment[DCB_BY_PERSON] != NULL || notes->comment[DCB_BY_COMPUTER] != NULL ||
         notes->mark != DCB_MARK_NONE || notes->n_drawings > 0 || notes->diagram;
}

gboolean
dcb_notes_are_empty (const DcbNotes *notes)
{
  return !dcb_notes_have_remarks (notes) && notes->rejected == 0 && notes->secret == 0 &&
         notes->evaluation.certainty == DCB_UNEVALUATED &&
         notes->judgement[DCB_SIGHT_PLAYER].certainty == DCB_UNEVALUATED &&
         notes->judgement[DCB_SIGHT_OPEN].certainty == DCB_UNEVALUATED;
}
