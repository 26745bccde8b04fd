#include "dcb-worked-turn.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-survey.h"
#include "dcb-verdict.h"

typedef struct
{
  const DcbExample *example;
  const DcbRules *rules;
  const DcbPlayers *players;
  GPtrArray *steps;
  DcbWorkedStep *step; /* the last */
  DcbPosition position;
  guint next; /* move */
} Teller;

void
dcb_players_from_seat (DcbPlayers *players, const DcbRules *rules, int seat)
{
  dcb_players_init (players);
  for (int colour = 0; colour < rules->settings.players; colour++, seat = dcb_rules_next_seat (rules, seat))
    dcb_players_set (players, seat, NULL, colour);
}

static void
step_free (gpointer data)
{
  DcbWorkedStep *step = data;

  g_free (step->title);
  g_string_free (step->text, TRUE);
  g_free (step->piles[0].label);
  g_free (step->piles[1].label);
  g_free (step);
}

/* Takes the title. */
static void
begin (Teller *teller, char *title)
{
  teller->step = g_new0 (DcbWorkedStep, 1);
  teller->step->title = title;
  teller->step->text = g_string_new (NULL);
  g_ptr_array_add (teller->steps, teller->step);
}

static void G_GNUC_PRINTF (2, 3) say (Teller *teller, const char *format, ...)
{
  va_list arguments;

  if (teller->step->text->len > 0 && !g_str_has_suffix (teller->step->text->str, "\n"))
    g_string_append_c (teller->step->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (teller->step->text, format, arguments);
  va_end (arguments);
}

static void
new_line (Teller *teller)
{
  if (teller->step->text->len > 0)
    g_string_append_c (teller->step->text, '\n');
}

/* `marked`, which may be NULL, are lines for that seat. */
static void
show_board (Teller *teller, const DcbLines *marked, int drawer)
{
  teller->step->has_board = TRUE;
  teller->step->position = teller->position;
  teller->step->marks_lines = marked != NULL;
  teller->step->drawer = drawer;
  if (marked != NULL)
    teller->step->marked = *marked;
}

static void
show_table (Teller *teller, int seat)
{
  const DcbSeatCards *owner = &teller->position.seats[seat];
  DcbLabelledPile *table = &teller->step->piles[0];

  table->label = g_strdup_printf (_ ("%s’s table"), teller->players->name[seat]);
  table->count = owner->n_table;
  memcpy (table->cards, owner->table, owner->n_table);
}

static void
show_hand (Teller *teller, int seat)
{
  DcbLabelledPile *hand = &teller->step->piles[1];

  hand->label = g_strdup_printf (_ ("%s’s hand"), teller->players->name[seat]);
  hand->count = dcb_position_list_hand (&teller->position, seat, hand->cards);
}

static const DcbMove *
next_move (const Teller *teller, DcbMoveKind kind)
{
  const DcbMove *move =
      teller->next < teller->example->moves->len ? dcb_example_move (teller->example, teller->next) : NULL;

  return move != NULL && move->kind == kind ? move : NULL;
}

static void
advance (Teller *teller)
{
  dcb_position_apply (&teller->position, dcb_example_move (teller->example, teller->next++));
}

static int
count_boxes (const DcbPosition *position, int sides)
{
  return dcb_board_count_with (&position->rules->board, &position->drawn, sides, position->rules->words);
}

static void
tell_score (Teller *teller, int seat)
{
  g_autoptr (GPtrArray) scores = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (int i = 0; i < teller->rules->settings.players; i++, seat = dcb_rules_next_seat (teller->rules, seat))
    g_ptr_array_add (scores, g_strdup_printf ("%s\u00A0%d", teller->players->name[seat], teller->position.score[seat]));
  list = dcb_list_words ((const char *const *) scores->pdata, (int) scores->len);
  /* Translators: as in “The score is Red 3 and Blue 2.” */
  say (teller, _ ("The score is %s."), list);
}

static void
tell_start (Teller *teller)
{
  const DcbPosition *position = &teller->position;
  const char *name = teller->players->name[position->turn];
  int owner = dcb_position_table_owner (position), open = count_boxes (position, 3);
  int choices = dcb_lines_count (&position->legal, teller->rules->words);
  gboolean bound = choices < dcb_lines_count (&position->permitted, teller->rules->words);

  begin (teller, g_strdup_printf (_ ("It is %s’s turn"), name));
  tell_score (teller, position->turn);
  new_line (teller);
  if (position->set.play.n_cards > 0 && position->set.verdict == DCB_VERDICT_STANDS)
    {
      g_autofree char *cards = dcb_rules_list_play (teller->rules, &position->set.play);

      /* Translators: a player, and a list of cards. */
      say (teller, _ ("%s has just played %s."), teller->players->name[position->set.seat], cards);
    }
  if (open > 0)
    say (teller, ngettext ("%d box is open.", "%d boxes are open.", open), open);
  if (bound)
    say (teller, _ ("%s can complete a box, and so must."), name);
  if (choices < position->lines_left)
    say (teller, ngettext ("Only the dashed line may be drawn.", "Only the dashed lines may be drawn.", choices));
  show_board (teller, choices < position->lines_left ? &position->legal : NULL, position->turn);
  if (!dcb_rules_have_cards (teller->rules))
    return;
  if (owner != position->turn)
    say (teller, _ ("%s plays from the table of %s, the partner."), name, teller->players->name[owner]);
  show_table (teller, owner);
  show_hand (teller, position->turn);
}

/* Why a line that completed that many boxes is, or is not, followed by another. */
static void
tell_sequel (Teller *teller, const DcbPosition *before, int boxes)
{
  const DcbPosition *after = &teller->position;
  const char *name = teller->players->name[before->turn];
  int claimed = before->claimed + boxes;

  if (after->step == DCB_STEP_OVER)
    say (teller, _ ("That ends the game."));
  else if (before->set.forfeits)
    say (teller, _ ("It is forfeited: %s scores, and %s does not draw again."), teller->players->name[before->set.seat],
         name);
  else if (after->step == DCB_STEP_LINE && after->turns == before->turns)
    {
      if (boxes == 0)
        say (teller, _ ("The cards make %s draw a second line."), name);
      else if (!before->drew)
        say (teller, _ ("So %s draws again."), name);
    }
  else if (boxes > 0)
    say (teller,
         count_boxes (after, 3) > 0
             ? ngettext ("With %d box in this turn %s has reached the cap, and stops although a box is still open.",
                         "With %d boxes in this turn %s has reached the cap, and stops although a box is still open.",
                         claimed)
             : ngettext ("With %d box in this turn %s has reached the cap, and draws no further line.",
                         "With %d boxes in this turn %s has reached the cap, and draws no further line.", claimed),
         claimed, name);
  else if (before->drew)
    say (teller, _ ("That was %s’s last line in this turn."), name);
}

static void
tell_line (Teller *teller, DcbLine line)
{
  DcbPosition before = teller->position;
  const DcbPosition *after = &teller->position;
  DcbName name = dcb_grid_line_name (&teller->rules->board.grid, line);
  int scorer = before.set.forfeits ? before.set.seat : before.turn, boxes, points;

  new_line (teller);
  say (teller, "(%u)", teller->step->n_lines + 1);
  advance (teller);
  boxes = count_boxes (after, 4) - count_boxes (&before, 4);
  points = after->score[scorer] - before.score[scorer];
  if (boxes > 0)
    say (teller, boxes == 1 ? _ ("The line %s completes a box.") : _ ("The line %s completes two boxes at once."),
         name.text);
  else
    say (teller,
         count_boxes (after, 3) > count_boxes (&before, 3)
             ? _ ("The line %s completes no box, but is the third side of one, which is now open.")
             : _ ("The line %s completes no box, and opens none."),
         name.text);
  if (points != boxes)
    say (teller, ngettext ("That is worth %d point.", "That is worth %d points.", ABS (points)), points);
  tell_sequel (teller, &before, boxes);
}

/* Up to that many lines of the turn. Takes the title. */
static void
tell_lines (Teller *teller, char *title, guint most)
{
  int turns = teller->position.turns, seat = teller->position.turn;
  const DcbMove *move;

  begin (teller, title);
  teller->step->first_line = teller->next;
  for (; teller->step->n_lines < most && teller->position.turns == turns &&
         (move = next_move (teller, DCB_MOVE_LINE)) != NULL;
       teller->step->n_lines++)
    tell_line (teller, move->line);
  show_board (teller, NULL, seat);
}

static void
tell_play (Teller *teller, const DcbMove *play)
{
  const DcbRules *rules = teller->rules;
  const DcbPosition *position = &teller->position;
  int target = dcb_rules_next_seat (rules, position->turn);
  const char *name = teller->players->name[position->turn];
  g_autofree char *cards = dcb_rules_list_cards (rules, play->cards, play->n_cards);
  g_autofree char *outcome = dcb_position_explain_play (position, play, teller->players->name[target]);
  DcbLines left;
  gboolean stands = dcb_position_judge (position, play, &left) == DCB_VERDICT_STANDS;
  DcbLabelledPile *piles;

  begin (teller, g_strdup_printf (_ ("%s plays cards against %s"), name, teller->players->name[target]));
  say (teller,
       /* Translators: a player, and a list of cards. */
       play->backed ? _ ("%s plays %s from the table, and adds a Force from the hand.")
                    : _ ("%s plays %s from the table."),
       name, cards);
  DCB_FOR_EACH_BIT (card, dcb_play_kinds (play) & rules->traits.limits)
    {
      g_autofree char *meaning = dcb_rules_explain_card (rules, card);

      say (teller, "%s.", meaning);
    }
  new_line (teller);
  say (teller, "%s", outcome);
  if (dcb_play_rests_on_force (position, play))
    say (teller, count_boxes (position, 3) > 0 && rules->settings.surrender == DCB_SURRENDER_OFFER_OR_COMPLETE
                     ? _ ("Without a Force the play would be void, since every line surrenders while a box is open.")
                     : _ ("Without a Force the play would be void, since it leaves only lines that surrender."));
  show_board (teller, stands && dcb_play_restricts (rules, play) ? &left : NULL, target);
  piles = teller->step->piles;
  piles[0] = (DcbLabelledPile){ g_strdup (_ ("From the table")), play->n_cards };
  memcpy (piles[0].cards, play->cards, play->n_cards);
  piles[1] = (DcbLabelledPile){ g_strdup (_ ("From the hand")), play->backed, { DCB_CARD_FORCE } };
  advance (teller);
}

static void
tell_refill (Teller *teller, const DcbMove *refill, gboolean played)
{
  int owner = dcb_position_table_owner (&teller->position);
  const char *name = teller->players->name[owner];

  begin (teller, g_strdup_printf (_ ("%s refills the table"), name));
  if (played)
    say (teller, _ ("Played cards are discarded. However many they were, only one comes in their place."));
  /* Translators: a player, and a card. */
  say (teller, _ ("%s moves %s from hand to table."), name,
       dcb_variant_card_name (teller->rules->variant, refill->cards[0]));
  if (teller->position.n_stock > 0)
    say (teller, _ ("Then %s takes the top card of the stock."), name);
  advance (teller);
  show_table (teller, owner);
}

GPtrArray *
dcb_worked_turn (const DcbExample *example, DcbPlayers *players)
{
  Teller teller = { example, example->rules, players, g_ptr_array_new_with_free_func (step_free),
                    .next = example->first };
  const DcbMove *play, *refill;
  int seat;

  dcb_example_position (example, example->first, &teller.position);
  seat = teller.position.turn;
  dcb_players_from_seat (players, example->rules, seat);
  tell_start (&teller);
  tell_lines (&teller, g_strdup_printf (_ ("%s draws"), players->name[seat]), G_MAXUINT);
  if (next_move (&teller, DCB_MOVE_PASS) != NULL)
    {
      say (&teller, _ ("%s passes, and plays no card."), players->name[seat]);
      advance (&teller);
    }
  if ((play = next_move (&teller, DCB_MOVE_PLAY)) != NULL)
    tell_play (&teller, play);
  if ((refill = next_move (&teller, DCB_MOVE_REFILL)) != NULL)
    tell_refill (&teller, refill, play != NULL);
  if (teller.position.step == DCB_STEP_LINE)
    tell_lines (&teller, g_strdup_printf (_ ("%s’s turn begins"), players->name[teller.position.turn]), 1);
  new_line (&teller);
  tell_score (&teller, seat);
  return teller.steps;
}
