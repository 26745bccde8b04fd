#include "dcb-record-forms.h"

#include <glib/gi18n.h>

#include "dcb-card-picker.h"
#include "dcb-compat.h"
#include "dcb-error.h"
#include "dcb-form.h"
#include "dcb-moves.h"
#include "dcb-study-corrections.h"
#include "dcb-words.h"

typedef struct
{
  DcbReviewCorrector *corrector;
  DcbPage *page; /* which keeps the corrector alive */
  DcbCardPicker *tables[DCB_MAX_PLAYERS], *hands[DCB_MAX_PLAYERS];
  GtkDropDown *ending;
} Fields;

static void
fields_free (gpointer data)
{
  g_object_unref (((Fields *) data)->page);
  g_free (data);
}

static Fields *
fields_new (DcbReviewCorrector *corrector)
{
  return g_memdup2 (&(Fields){ corrector, g_object_ref (DCB_PAGE_OF (corrector)) }, sizeof (Fields));
}

static gboolean
read_seat (const Fields *fields, const DcbGame *game, int seat, DcbSetup *setup, GError **error)
{
  const DcbSettings *settings = &game->rules->settings;
  int on_table, in_hand = 0;
  const DcbCard *table = dcb_card_picker_get_cards (fields->tables[seat], &on_table);
  const DcbCard *hand = fields->hands[seat] != NULL ? dcb_card_picker_get_cards (fields->hands[seat], &in_hand) : table;

  if (on_table != settings->table)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     ngettext ("%s must start with %d card on the table.", "%s must start with %d cards on the table.",
                               settings->table),
                     dcb_game_player_name (game, seat), settings->table);
  memset (setup->deal[seat], DCB_CARD_UNKNOWN, settings->deal);
  memcpy (setup->deal[seat], table, on_table);
  memcpy (setup->deal[seat] + on_table, hand, in_hand);
  memcpy (setup->reveal[seat], table, on_table);
  return TRUE;
}

static gboolean
accept_cards (gpointer data, GError **error)
{
  const Fields *fields = data;
  DcbStudy *study = DCB_STUDY_OF (fields->corrector);
  DcbSetup setup = study->game->setup;
  g_autofree char *report = NULL;

  for (int seat = 0; seat < study->game->rules->settings.players; seat++)
    if (!read_seat (fields, study->game, seat, &setup, error))
      return FALSE;
  gtk_widget_activate_action (GTK_WIDGET (fields->page), "review.stop-analysis", NULL);
  if (!dcb_study_correct_cards (study, &setup, &report, error))
    return FALSE;
  dcb_review_corrector_report (fields->corrector, _ ("The cards are changed."), report);
  return TRUE;
}

static DcbCardPicker *
add_pile (DcbForm *form, DcbPickerCards cards)
{
  DcbCardPicker *picker = g_object_new (DCB_TYPE_CARD_PICKER, NULL);

  dcb_card_picker_show (picker, &cards);
  dcb_form_add_below (form, cards.name, GTK_WIDGET (picker));
  return picker;
}

/* The cards that the record names or, where it names none, that its moves have shown. */
static int
list_known_hand (const DcbPosition *start, const DcbPosition *as_shown, int seat, DcbCard hand[DCB_MAX_DEAL])
{
  const DcbSeatCards *cards = &start->seats[seat];
  const DcbPosition *source = cards->hand[DCB_CARD_UNKNOWN] == cards->n_hand ? as_shown : start;

  return dcb_position_list_hand (source, seat, hand) - source->seats[seat].hand[DCB_CARD_UNKNOWN];
}

void
dcb_form_cards (DcbReviewCorrector *corrector)
{
  const DcbGame *game = DCB_STUDY_OF (corrector)->game;
  const DcbSettings *settings = &game->rules->settings;
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  Fields *fields = fields_new (corrector);
  DcbForm *form = dcb_form_new (
      _ ("Tables and Hands"),
      _ ("As they were at the start of the game. Click a card to take it away. Any that you leave out of a hand stay unknown."),
      _ ("Apply"), accept_cards, fields, fields_free);
  DcbPosition start, as_shown;

  dcb_game_position (game, game->root, &start);
  dcb_game_position (public, public->root, &as_shown);
  for (int seat = 0; seat < settings->players; seat++)
    {
      g_autofree char *table = g_strdup_printf (_ ("%s’s table"), dcb_game_player_name (game, seat));
      g_autofree char *hand = g_strdup_printf (_ ("%s’s hand"), dcb_game_player_name (game, seat));
      DcbCard held[DCB_MAX_DEAL];
      int count = list_known_hand (&start, &as_shown, seat, held);

      fields->tables[seat] = add_pile (
          form, (DcbPickerCards){ game->rules, table, game->setup.reveal[seat], settings->table, settings->table });
      if (settings->deal > settings->table)
        fields->hands[seat] =
            add_pile (form, (DcbPickerCards){ game->rules, hand, held, count, settings->deal - settings->table });
    }
  dcb_present_dialog (GTK_WIDGET (fields->page), GTK_WINDOW (form));
}

/* No ending, each seat's resignation, an agreement, and each seat's loss on time. */
static DcbEnding
ending_at (int players, int place)
{
  if (place <= players)
    return place == 0 ? (DcbEnding){ DCB_ENDING_NONE } : (DcbEnding){ DCB_ENDING_RESIGNATION, place - 1 };
  return place == players + 1 ? (DcbEnding){ DCB_ENDING_AGREEMENT }
                              : (DcbEnding){ DCB_ENDING_TIME, place - players - 2 };
}

static char *
name_ending (const DcbGame *game, DcbEnding ending)
{
  if (!dcb_ending_has_loser (ending.kind))
    return g_strdup (ending.kind == DCB_ENDING_NONE ? _ ("It is unfinished") : _ ("The players agreed to stop"));
  return g_strdup_printf (ending.kind == DCB_ENDING_TIME ? _ ("%s ran out of time") : _ ("%s resigned"),
                          dcb_game_player_name (game, ending.seat));
}

static gboolean
accept_ending (gpointer data, GError **error)
{
  const Fields *fields = data;
  DcbStudy *study = DCB_STUDY_OF (fields->corrector);

  return dcb_study_set_ending (
      study, ending_at (study->game->rules->settings.players, (int) gtk_drop_down_get_selected (fields->ending)),
      error);
}

gboolean
dcb_form_ending (DcbReviewCorrector *corrector, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (corrector);
  const DcbNode *last = dcb_open_game_in_play (study->open);
  int players = study->game->rules->settings.players, chosen = 0;
  DcbEnding likeliest = dcb_game_ending (study->game);
  g_autofree char *intro = g_strdup_printf (_ ("The record stops after move %d."), last->number);
  GtkStringList *names;
  DcbPosition position;
  Fields *fields;
  DcbForm *form;

  dcb_game_position (study->game, last, &position);
  if (position.step == DCB_STEP_OVER)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("This game was played to its end"));
  if (likeliest.kind == DCB_ENDING_NONE)
    likeliest = (DcbEnding){ DCB_ENDING_RESIGNATION, position.turn };
  names = gtk_string_list_new (NULL);
  for (int place = 0; place < 2 * players + 2; place++)
    {
      DcbEnding ending = ending_at (players, place);

      gtk_string_list_take (names, name_ending (study->game, ending));
      chosen = ending.kind == likeliest.kind && ending.seat == likeliest.seat ? place : chosen;
    }
  fields = fields_new (corrector);
  form = dcb_form_new (_ ("How the Game Ended"), intro, _ ("Apply"), accept_ending, fields, fields_free);
  fields->ending = GTK_DROP_DOWN (dcb_form_add (form, _ ("Ending"), GTK_WIDGET (dcb_form_new_choice (names))));
  gtk_drop_down_set_selected (fields->ending, chosen);
  dcb_present_dialog (GTK_WIDGET (fields->page), GTK_WINDOW (form));
  return TRUE;
}
