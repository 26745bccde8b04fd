/* The page that sets up a position: it joins its parts, and leads on from them. */
#include "dcb-position-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-focus-keeper.h"
#include "dcb-loader.h"
#include "dcb-menus.h"
#include "dcb-open-game-outside.h"
#include "dcb-position-parts.h"
#include "dcb-text.h"
#include "dcb-window.h"

enum
{
  NARROW_BELOW = 720,
  GRAND_FROM = 1800,
  SIDE_WIDTH = 360
};

struct _DcbPositionPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *halves, *side, *redo_button, *analyse_button, *solve_button, *play_button, *add_button;
  DcbPositionBoard *board;
  DcbPositionForm *form;
  DcbPositionVerdict *verdict;

  DcbEasel easel;
  DcbPage *asker;
  DcbPositionTaken taken;
};

G_DEFINE_FINAL_TYPE (DcbPositionPage, dcb_position_page, DCB_TYPE_PAGE)

/* With a name for every seat, so that words elsewhere agree with this page's. */
static DcbGame *
make_game (DcbPositionPage *self)
{
  DcbGame *game = dcb_game_copy (dcb_sketch_get_game (self->easel.sketch));

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (*game->players[seat].name == '\0')
      dcb_game_set_player (game, seat, self->easel.players.name[seat], NULL, NULL);
  game->options.starter_agreed = TRUE;
  game->made_as = DCB_MADE_AS_POSITION;
  return game;
}

static void
on_answered (DcbPositionPage *self)
{
  const DcbAnswer *answer = dcb_position_verdict_get_answer (self->verdict);

  gtk_button_set_label (GTK_BUTTON (self->solve_button),
                        dcb_position_verdict_is_solving (self->verdict) ? _ ("Stop") : _ ("Solve"));
  dcb_page_enable (DCB_PAGE (self), "position.best-line", answer != NULL);
  dcb_position_board_show (self->board, &self->easel, answer);
}

static void
refresh (DcbPositionPage *self)
{
  DcbEasel *easel = &self->easel;
  const DcbGame *game = dcb_sketch_get_game (easel->sketch);
  const char *names[DCB_MAX_PLAYERS];
  DcbPage *page = DCB_PAGE (self);
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  dcb_players_init (&easel->players);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      dcb_players_set (&easel->players, seat, game->players[seat].name, game->players[seat].colour);
      names[seat] = easel->players.name[seat];
    }
  dcb_players_join_teams (&easel->players, &game->rules->settings);
  dcb_sketch_fault_free (easel->fault);
  easel->fault = dcb_sketch_find_fault (easel->sketch, names);
  dcb_page_enable (page, "position.solve", easel->fault == NULL);
  dcb_page_enable (page, "position.copy", easel->fault == NULL);
  dcb_page_enable (page, "position.analyse", easel->fault == NULL && self->asker == NULL);
  dcb_page_enable (page, "position.play", easel->fault == NULL && self->asker == NULL);
  dcb_page_enable (page, "position.add", easel->fault == NULL && self->asker != NULL);
  dcb_page_enable (page, "position.undo", dcb_sketch_can_travel (easel->sketch, FALSE));
  dcb_page_enable (page, "position.redo", dcb_sketch_can_travel (easel->sketch, TRUE));
  dcb_position_form_show (self->form, easel);
  dcb_position_verdict_show (self->verdict, easel);
  dcb_focus_keeper_finish (keeper);
}

static void
travel (DcbPositionPage *self, int forward)
{
  dcb_sketch_travel (self->easel.sketch, forward);
}

static void
clear (DcbPositionPage *self)
{
  dcb_sketch_clear (self->easel.sketch);
}

static void
pass_turn (DcbPositionPage *self)
{
  DcbSketchTurn turn = dcb_sketch_get_turn (self->easel.sketch);

  turn.first = dcb_rules_next_seat (dcb_sketch_get_game (self->easel.sketch)->rules, turn.first);
  dcb_sketch_set_turn (self->easel.sketch, &turn);
}

static void
copy (DcbPositionPage *self, int unused, GError **error)
{
  g_autoptr (DcbGame) game = make_game (self);
  g_autoptr (GBytes) list = dcb_game_write_text (game, error);
  g_autofree char *text = list != NULL ? g_strndup (g_bytes_get_data (list, NULL), g_bytes_get_size (list)) : NULL;

  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  dcb_window_toast (GTK_WIDGET (self), _ ("Position copied as text"));
}

/* The hands of a game that is still going on are not for whoever has its file. */
static gboolean
is_unfinished_game (const DcbGame *game)
{
  return (game->n_moves > 0 || game->options.stated || game->has_seed) && dcb_game_has_secrets (game);
}

static void
on_loaded (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  DcbSketch *sketch = DCB_POSITION_PAGE (page)->easel.sketch;
  const DcbGame *game = document->games->len > 0 ? document->games->pdata[0] : NULL;
  g_autoptr (DcbGame) public = game != NULL && is_unfinished_game (game) ? dcb_game_copy_public (game) : NULL;

  if (game != NULL)
    dcb_sketch_take (sketch, public != NULL ? public : game);
  else
    dcb_sketch_set_variant (sketch, document->variant, NULL);
}

static void
paste (DcbPositionPage *self)
{
  dcb_load_clipboard (GTK_WIDGET (self), on_loaded);
}

static void
load (GtkWidget *page, GFile *file)
{
  dcb_load_document (page, file, on_loaded);
}

static void
choose_file (DcbPositionPage *self)
{
  dcb_choose_file_to_open (GTK_WIDGET (self), _ ("Take a Position from a File"), _ ("Games and Variants"),
                           "dcbg dcbv txt dbl", load);
}

static void
solve_or_stop (DcbPositionPage *self)
{
  g_autoptr (DcbGame) game = make_game (self);

  if (dcb_position_verdict_is_solving (self->verdict))
    dcb_position_verdict_stop (self->verdict);
  else
    dcb_position_verdict_solve (self->verdict, game);
}

static void
open_best_line (DcbPositionPage *self)
{
  dcb_go_with_game (GTK_WIDGET (self), "go.analyse",
                    dcb_game_copy (dcb_position_verdict_get_answer (self->verdict)->line), NULL, NULL);
}

static void
lead_on (DcbPositionPage *self, int to_play)
{
  dcb_go_with_game (GTK_WIDGET (self), to_play ? "go.play-from" : "go.analyse", make_game (self), NULL, NULL);
}

/* The page stays, with its draft, unless the position is taken. */
static void
hand_over (DcbPositionPage *self, int unused, GError **error)
{
  g_autoptr (DcbGame) game = make_game (self);

  if (!self->taken (GTK_WIDGET (self->asker), game, error))
    return;
  dcb_sketch_forget (self->easel.sketch);
  dcb_window_pop (dcb_window_of (GTK_WIDGET (self)));
}

static const DcbAction actions[] = {
  { "position.undo", "<Control>z", G_CALLBACK (travel), FALSE },
  { "position.redo", "<Control><Shift>z|<Control>y", G_CALLBACK (travel), TRUE },
  { "position.clear", "<Control>Delete", G_CALLBACK (clear) },
  { "position.pass-turn", "<Control>t", G_CALLBACK (pass_turn) },
  { "position.copy", "<Control>c", G_CALLBACK (copy) },
  { "position.paste", "<Control>v", G_CALLBACK (paste) },
  { "position.load", NULL, G_CALLBACK (choose_file) },
  { "position.solve", "<Control>r", G_CALLBACK (solve_or_stop) },
  { "position.best-line", NULL, G_CALLBACK (open_best_line) },
  { "position.analyse", NULL, G_CALLBACK (lead_on), FALSE },
  { "position.play", NULL, G_CALLBACK (lead_on), TRUE },
  { "position.add", NULL, G_CALLBACK (hand_over) },
  { NULL },
};

static void
on_narrow_changed (DcbPositionPage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->halves),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  /* Equal halves keep the board still under the pointer while the verdict changes its length. */
  gtk_box_set_homogeneous (GTK_BOX (self->halves), narrow);
  gtk_widget_set_size_request (self->side, narrow ? -1 : SIDE_WIDTH, -1);
  gtk_widget_set_visible (self->redo_button, !narrow);
  adw_window_title_set_title (self->title, narrow ? _ ("Position") : dcb_page_get_title (DCB_PAGE (self)));
}

DcbPage *
dcb_position_page_new (DcbSketch *sketch)
{
  DcbPositionPage *self = g_object_new (DCB_TYPE_POSITION_PAGE, NULL);
  DcbPage *page = DCB_PAGE (self);

  self->easel.sketch = sketch;
  dcb_page_set_title (page, _ ("Set Up a Position"));
  dcb_page_set_open_file (page, DCB_OPEN_FILE (sketch));
  dcb_page_add_actions (page, G_OBJECT (self), actions);
  g_signal_connect_object (sketch, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
  on_narrow_changed (self);
  refresh (self);
  return page;
}

void
dcb_position_page_ask (DcbPositionPage *self, DcbPage *asker, DcbPositionTaken taken)
{
  self->asker = g_object_ref (asker);
  self->taken = taken;
  gtk_widget_set_visible (self->analyse_button, FALSE);
  gtk_widget_set_visible (self->play_button, FALSE);
  gtk_widget_set_visible (self->add_button, TRUE);
  refresh (self);
}

static void
dcb_position_page_shown (DcbPage *page)
{
  dcb_position_board_focus (DCB_POSITION_PAGE (page)->board);
}

static void
dcb_position_page_hidden (DcbPage *page)
{
  dcb_position_verdict_stop (DCB_POSITION_PAGE (page)->verdict);
}

static gboolean
dcb_position_page_take_file (DcbPage *page, GFile *file)
{
  load (GTK_WIDGET (page), file);
  return TRUE;
}

static void
dcb_position_page_finalize (GObject *object)
{
  DcbPositionPage *self = DCB_POSITION_PAGE (object);

  g_clear_object (&self->asker);
  g_object_unref (self->easel.sketch);
  dcb_sketch_fault_free (self->easel.fault);
  G_OBJECT_CLASS (dcb_position_page_parent_class)->finalize (object);
}

static void
dcb_position_page_class_init (DcbPositionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_position_page_finalize;
  page_class->help_topic = "positions";
  page_class->narrow_below = NARROW_BELOW;
  page_class->grand_from = GRAND_FROM;
  page_class->shown = dcb_position_page_shown;
  page_class->hidden = dcb_position_page_hidden;
  page_class->take_file = dcb_position_page_take_file;
  g_type_ensure (DCB_TYPE_POSITION_BOARD);
  g_type_ensure (DCB_TYPE_POSITION_FORM);
  g_type_ensure (DCB_TYPE_POSITION_VERDICT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/position/dcb-position-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, side);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, redo_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, board);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, form);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
dcb_position_page_init (DcbPositionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
}
