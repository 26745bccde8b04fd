#include "dcb-exercise-marks.h"

static void
mark_refutation (const DcbRefutation *refutation, const DcbPosition *known, DcbOverlay *marks)
{
  int number = 0;

  marks->hide_permitted = known->set.play.n_cards == 0;
  if (refutation->wrong_line != DCB_NO_LINE)
    dcb_overlay_add_shape (marks, (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, DCB_PEN_RED, refutation->wrong_line });
  for (guint i = 0; i < refutation->moves->len; i++)
    {
      const DcbMove *move = &g_array_index (refutation->moves, DcbMove, i);

      if (move->kind == DCB_MOVE_LINE && dcb_lines_has (&known->drawn, move->line))
        marks->number[move->line] = ++number;
    }
}

DcbLine
dcb_exercise_mark (DcbExercise *exercise, const DcbPosition *known, DcbOverlay *marks)
{
  DcbClueStep step = dcb_exercise_clue_step (exercise);
  DcbExerciseAnswer answer;
  DcbBoxes boxes;

  if (dcb_exercise_refutation (exercise) != NULL)
    mark_refutation (dcb_exercise_refutation (exercise), known, marks);
  if (step < DCB_CLUE_PLACE || known->step != DCB_STEP_LINE)
    return dcb_exercise_pointed_line (exercise);
  answer = dcb_exercise_answer (exercise);
  if (step == DCB_CLUE_MOVE)
    return answer.move.line;
  dcb_clue_boxes (known, &answer, &boxes);
  DCB_FOR_EACH_BOX (box, &boxes, known->rules->words)
    dcb_overlay_add_shape (marks, (DcbBoardShape){ DCB_BOARD_SHAPE_BOX, DCB_PEN_YELLOW, box });
  return DCB_NO_LINE;
}
