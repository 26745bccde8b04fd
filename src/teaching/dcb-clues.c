#include "dcb-clues.h"

#include <glib/gi18n.h>

#include "dcb-reasons.h"
#include "dcb-survey.h"

static char *
idea_of_play (const DcbPosition *position, const DcbMove *play, const char *rival)
{
  DcbLines claims, left;

  dcb_position_claims (position, &claims, DCB_MAX_WORDS);
  if (dcb_position_judge (position, play, &left) != DCB_VERDICT_STANDS)
    return g_strdup (_ ("The card that you need is in your hand, and any play brings one to the table."));
  if (dcb_play_bars (position, play))
    return g_strdup_printf (_ ("A box is open, and %s draws next. Can your cards put it out of reach?"), rival);
  if (dcb_lines_meet (&left, &claims, position->rules->words))
    return g_strdup_printf (_ ("Let %s take what is open, and think about what happens after that."), rival);
  return g_strdup_printf (_ ("Find the line that %s would like to draw, and forbid it."), rival);
}

static char *
idea_of_line (const DcbPosition *position, const DcbExerciseAnswer *answer, const char *rival)
{
  int open = dcb_count_open_boxes (position);
  DcbPosition after = *position;

  dcb_position_apply (&after, &answer->move);
  if (after.score[position->turn] > position->score[position->turn])
    return g_strdup (_ ("There is a box for you to take."));
  if (answer->armed.n_cards > 0 && dcb_play_bars (&after, &answer->armed))
    return g_strdup_printf (_ ("Open boxes are yours if %s cannot reach them. Plan your line and your cards together."),
                            rival);
  if (answer->armed.n_cards > 0)
    return g_strdup (_ ("A line is not enough. Plan it together with your cards."));
  if (dcb_count_open_boxes (&after) > open)
    return g_strdup_printf (_ ("Give something away now: after taking it, %s has to draw again."), rival);
  return g_strdup (open > 0 ? _ ("Leave the open boxes as they are, and add nothing to them.")
                            : _ ("Give nothing away, and think about who will run out of safe lines first."));
}

static char *
tell_idea (const DcbPosition *position, const DcbExerciseAnswer *answer, const char *rival)
{
  switch (answer->move.kind)
    {
    case DCB_MOVE_LINE:
      return idea_of_line (position, answer, rival);
    case DCB_MOVE_PLAY:
      return idea_of_play (position, &answer->move, rival);
    case DCB_MOVE_PASS:
      return g_strdup (_ ("Each card works only once. Would yours do more later?"));
    default:
      return g_strdup (_ ("Think ahead: which card will you want on your next turn?"));
    }
}

void
dcb_clue_boxes (const DcbPosition *position, const DcbExerciseAnswer *answer, DcbBoxes *boxes)
{
  const DcbBoard *board = &position->rules->board;
  DcbLines drawn = position->drawn, line = { 0 };
  DcbBoxes taken;

  *boxes = (DcbBoxes){ 0 };
  if (answer->move.kind != DCB_MOVE_LINE)
    return;
  dcb_lines_add (&line, answer->move.line);
  dcb_lines_add (&drawn, answer->move.line);
  dcb_board_harvest (board, &drawn, &board->lines, DCB_MAX_WORDS);
  dcb_board_boxes_with (board, &position->drawn, 4, &taken, DCB_MAX_WORDS);
  dcb_board_boxes_with (board, &drawn, 4, boxes, DCB_MAX_WORDS);
  for (int i = 0; i < DCB_MAX_WORDS; i++)
    boxes->word[i] &= ~taken.word[i];
  dcb_board_boxes_touching (board, &line, boxes, &taken, DCB_MAX_WORDS);
  if (dcb_boxes_count (&taken, DCB_MAX_WORDS) == 0 || dcb_count_open_boxes (position) > 0)
    dcb_board_boxes_touching (board, &line, &board->boxes, boxes, DCB_MAX_WORDS);
}

/* By name too, for those who do not see the shading. */
static char *
tell_boxes (const DcbPosition *position, const DcbExerciseAnswer *answer)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  DcbBoxes boxes;

  dcb_clue_boxes (position, answer, &boxes);
  DCB_FOR_EACH_BOX (box, &boxes, position->rules->words)
    g_ptr_array_add (names, g_strdup (dcb_grid_dot_name (&position->rules->board.grid, box).text));
  list = dcb_list_words ((const char *const *) names->pdata, (int) names->len);
  return g_strdup_printf (ngettext ("Your line is a side of the shaded box, %s.",
                                    "Your line is a side of one of the shaded boxes: %s.", names->len),
                          list);
}

static char *
tell_cards (const DcbRules *rules, const DcbMove *play)
{
  int count = play->n_cards + play->backed, shown = play->n_cards - 1;

  while (shown > 0 && play->cards[shown] == DCB_CARD_FORCE)
    shown--;
  if (count == 1)
    return g_strdup (_ ("One card is enough."));
  return g_strdup_printf (ngettext ("You need %d card, and one is %s.", "You need %d cards, and one is %s.", count),
                          count, dcb_variant_card_name (rules->variant, play->cards[shown]));
}

static char *
tell_place (const DcbPosition *position, const DcbExerciseAnswer *answer)
{
  g_autofree char *boxes = NULL;
  g_autofree char *cards = NULL;

  switch (answer->move.kind)
    {
    case DCB_MOVE_LINE:
      boxes = tell_boxes (position, answer);
      cards = answer->armed.n_cards > 0 ? tell_cards (position->rules, &answer->armed) : NULL;
      return g_strjoin (" ", boxes, cards, NULL);
    case DCB_MOVE_PLAY:
      return tell_cards (position->rules, &answer->move);
    case DCB_MOVE_PASS:
      return g_strdup (_ ("You need none of your cards on this turn."));
    default:
      return g_strdup (answer->move.cards[0] == DCB_CARD_FORCE ? _ ("It is not a card that limits lines.")
                                                               : _ ("It is not a Force."));
    }
}

static char *
tell_move (const DcbRules *rules, const DcbExerciseAnswer *answer)
{
  g_autofree char *cards = dcb_rules_list_play (rules, answer->armed.n_cards > 0 ? &answer->armed : &answer->move);
  DcbName line = dcb_grid_line_name (&rules->board.grid, answer->move.line);

  switch (answer->move.kind)
    {
    case DCB_MOVE_LINE:
      return answer->armed.n_cards > 0 ? g_strdup_printf (_ ("Draw %s, with %s ready to play."), line.text, cards)
                                       : g_strdup_printf (_ ("Draw %s."), line.text);
    case DCB_MOVE_PLAY:
      return g_strdup_printf (_ ("Play %s."), cards);
    case DCB_MOVE_PASS:
      return g_strdup (_ ("Pass, and keep your cards."));
    default:
      return g_strdup_printf (_ ("Put %s on your table."), cards);
    }
}

char *
dcb_clue_words (DcbClueStep step, const DcbPosition *position, const DcbExerciseAnswer *answer, const char *rival)
{
  if (step == DCB_CLUE_IDEA)
    return tell_idea (position, answer, rival);
  return step == DCB_CLUE_PLACE ? tell_place (position, answer) : tell_move (position->rules, answer);
}
