#include "dcb-flights.h"

#include "dcb-moves.h"

/* Milliseconds. */
enum
{
  NEXT_CARD = 50,
  GAP_CLOSES = 120,
  REFILL_COMES = 220,
  LONGEST_DEAL = 360,
};

static int
count_discards (const DcbPosition *position)
{
  int count = 0;

  for (int card = 0; card < position->rules->n_kinds; card++)
    count += position->discards[card];
  return count;
}

static int
count_table_cards (const DcbPosition *position)
{
  int count = 0;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    count += position->seats[seat].n_table;
  return count;
}

gboolean
dcb_were_cards_played (const DcbPosition *before, const DcbPosition *after)
{
  const DcbMove *play = &after->set.play;

  return play->n_cards > 0 && after->set.seat == before->turn &&
         count_discards (after) - count_discards (before) == play->n_cards + play->backed;
}

gboolean
dcb_were_tables_laid (const DcbPosition *before, const DcbPosition *after)
{
  return after->turns == 0 && before->turns == 0 && count_table_cards (before) == 0 && count_table_cards (after) > 0;
}

int
dcb_count_captured (const DcbPosition *before, const DcbPosition *after)
{
  int boxes = dcb_position_count_boxes (after, before->turn) - dcb_position_count_boxes (before, before->turn);

  return boxes > 0 && before->step == DCB_STEP_LINE && after->turns <= before->turns + 1 ? before->claimed + boxes : 0;
}

static DcbCard
played_card (const DcbMove *play, int index)
{
  return index < play->n_cards ? play->cards[index] : DCB_CARD_FORCE;
}

int
dcb_list_cards_in_force (const DcbView *view, DcbCard cards[DCB_MOST_PLAYED])
{
  const DcbMove *play = &view->known.set.play;
  int count = 0;

  for (int i = 0; i < play->n_cards + play->backed && view->known.step != DCB_STEP_OVER; i++)
    if (dcb_position_card_is_in_force (&view->known, played_card (play, i)))
      cards[count++] = played_card (play, i);
  return count;
}

int
dcb_count_discarded (const DcbView *view, DcbCard card)
{
  DcbCard in_force[DCB_MOST_PLAYED];
  int count = view->known.discards[card];

  for (int i = dcb_list_cards_in_force (view, in_force); i > 0; i--)
    count -= in_force[i - 1] == card;
  return count;
}

static DcbPlace
on_table (int seat, int index)
{
  return (DcbPlace){ DCB_PILE_TABLE, seat, index };
}

static DcbPlace
in_hand (int seat)
{
  return (DcbPlace){ DCB_PILE_HAND, seat, DCB_LAST_CARD };
}

static DcbPlace
among_discards (const DcbView *view, DcbCard card)
{
  DcbPlace place = { DCB_PILE_DISCARDS };

  for (int kind = 0; kind < card; kind++)
    place.index += dcb_count_discarded (view, kind) > 0;
  return place;
}

static int
turns_if_hidden (const DcbView *before, int seat, int time)
{
  return before->known.seats[seat].hand[DCB_CARD_UNKNOWN] > 0 ? time : DCB_NEVER_TURNED;
}

static void
add (GArray *flights, DcbFlight flight)
{
  g_array_append_val (flights, flight);
}

/* Face down, round the table, and then all are turned up together. */
static void
lay_tables (GArray *flights, const DcbPosition *after)
{
  int gap = MIN (NEXT_CARD, LONGEST_DEAL / count_table_cards (after)), time = 0;

  for (int i = 0; i < after->rules->settings.table; i++)
    for (int seat = 0; seat < after->rules->settings.players; seat++, time += gap)
      add (flights, (DcbFlight){ after->seats[seat].table[i], in_hand (seat), on_table (seat, i), time,
                                 gap * count_table_cards (after) + DCB_FLIGHT_LENGTH });
}

/* Returns a bit for each place of the table that a card has left. */
static guint
play_cards (GArray *flights, const DcbView *before, const DcbView *after)
{
  const DcbMove *play = &after->known.set.play;
  int owner = dcb_position_table_owner (&before->known), in_middle = 0;
  const DcbSeatCards *had = &before->known.seats[owner];
  guint gone = 0;

  for (int i = 0; i < play->n_cards + play->backed; i++)
    {
      DcbFlight flight = { played_card (play, i), in_hand (before->known.turn), .leaves = i * NEXT_CARD,
                           DCB_NEVER_TURNED };
      int place = 0;

      while (place < had->n_table && (had->table[place] != flight.card || gone >> place & 1))
        place++;
      if (i < play->n_cards)
        {
          flight.from = on_table (owner, place);
          gone |= 1U << place;
        }
      else
        flight.turns = turns_if_hidden (before, before->known.turn, flight.leaves + GAP_CLOSES);
      flight.to = dcb_position_card_is_in_force (&after->known, flight.card)
                      ? (DcbPlace){ DCB_PILE_MIDDLE, .index = in_middle++ }
                      : among_discards (after, flight.card);
      add (flights, flight);
    }
  return gone;
}

static void
refill_table (GArray *flights, const DcbView *before, const DcbView *after, guint gone)
{
  int owner = dcb_position_table_owner (&before->known), kept = 0;
  const DcbSeatCards *had = &before->known.seats[owner], *has = &after->known.seats[owner];
  int leaves = gone != 0 ? REFILL_COMES : 0;

  for (int place = 0; place < had->n_table; place++)
    if (!(gone >> place & 1) && kept++ != place)
      add (flights, (DcbFlight){ had->table[place], on_table (owner, place), on_table (owner, kept - 1), GAP_CLOSES,
                                 DCB_NEVER_TURNED });
  if (has->n_table == kept + 1)
    add (flights, (DcbFlight){ has->table[kept], in_hand (owner), on_table (owner, kept), leaves,
                               turns_if_hidden (before, owner, leaves + GAP_CLOSES) });
}

static void
clear_middle (GArray *flights, const DcbView *before, const DcbView *after, gboolean replaced)
{
  DcbCard were[DCB_MOST_PLAYED], are[DCB_MOST_PLAYED];
  int count = dcb_list_cards_in_force (before, were);

  for (int i = 0; i < count && (replaced || dcb_list_cards_in_force (after, are) == 0); i++)
    add (flights, (DcbFlight){ were[i],
                               { DCB_PILE_MIDDLE, .index = i, .places = count },
                               among_discards (after, were[i]),
                               0,
                               DCB_NEVER_TURNED });
}

/* One hand after another, so that each gets its moment. */
static void
turn_hands_over (GArray *flights, const DcbView *before, const DcbView *after)
{
  int time = DCB_FLIGHT_LENGTH;

  for (int seat = 0; seat < after->known.rules->settings.players; seat++)
    if (before->known.seats[seat].hand[DCB_CARD_UNKNOWN] > after->known.seats[seat].hand[DCB_CARD_UNKNOWN])
      {
        int size = after->known.seats[seat].n_hand;

        for (int i = 0; i < size; i++)
          add (flights, (DcbFlight){ DCB_CARD_UNKNOWN,
                                     { DCB_PILE_HAND, seat, i },
                                     { DCB_PILE_HAND, seat, i },
                                     0,
                                     time + i * DCB_TURN_LENGTH / size });
        time += DCB_TURN_LENGTH;
      }
}

GArray *
dcb_flights_between (const DcbView *before, const DcbView *after)
{
  const DcbPosition *was = &before->known, *is = &after->known;
  GArray *flights = g_array_new (FALSE, FALSE, sizeof (DcbFlight));
  gboolean played;

  if (was->rules != is->rules || is->lines_left > was->lines_left || is->turns < was->turns ||
      is->turns > was->turns + 1)
    return flights;
  played = dcb_were_cards_played (was, is);
  if (dcb_were_tables_laid (was, is))
    lay_tables (flights, is);
  else if (is->step == DCB_STEP_OVER)
    turn_hands_over (flights, before, after);
  else if (played || count_discards (was) == count_discards (is))
    {
      clear_middle (flights, before, after, played);
      refill_table (flights, before, after, played ? play_cards (flights, before, after) : 0);
    }
  return flights;
}
