/* A sketch's history and its draft. */
#include "dcb-sketch-private.h"

#include <glib/gi18n.h>

#include "dcb-files.h"
#include "dcb-game-position.h"
#include "dcb-library.h"
#include "dcb-under-way.h"

enum
{
  FIRST_DOTS = 4, /* a side: the nine boxes of most books' problems */
  MOST_STEPS = 1000
};

G_DEFINE_FINAL_TYPE (DcbSketch, dcb_sketch, DCB_TYPE_OPEN_FILE)

const DcbGame *
dcb_sketch_get_game (DcbSketch *self)
{
  return dcb_steps_present (&self->steps);
}

/* With the players' names and colours, if there are players to take them from. */
static DcbGame *
make_step (const DcbRules *rules, const DcbSetup *setup, const DcbGame *players)
{
  DcbGame *step = dcb_game_new (rules, setup);

  if (players == NULL || players->rules->settings.players != rules->settings.players)
    return step;
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      dcb_game_set_player (step, seat, players->players[seat].name, NULL, NULL);
      step->players[seat].colour = players->players[seat].colour;
    }
  return step;
}

static DcbGame *
make_first_step (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in ("classic");
  g_autoptr (DcbRules) rules = NULL;
  DcbSetup setup = { 0 };

  variant->settings.columns = variant->settings.rows = FIRST_DOTS;
  rules = dcb_rules_new (variant, NULL);
  dcb_sketch_blank (&setup, rules);
  return make_step (rules, &setup, NULL);
}

static DcbGame *
make_step_from (const DcbGame *game)
{
  g_autoptr (DcbGame) taken =
      dcb_game_copy_from (game, dcb_game_last_line_step (game, dcb_node_last (game->root)), NULL);
  DcbSetup setup = { 0 };

  if (taken != NULL)
    return make_step (game->rules, &taken->setup, game);
  /* Nobody has a table yet, so only the board can be taken. */
  dcb_sketch_blank (&setup, game->rules);
  setup.start.drawn = game->setup.start.drawn;
  memcpy (setup.start.owned, game->setup.start.owned, sizeof setup.start.owned);
  memcpy (setup.start.won, game->setup.start.won, sizeof setup.start.won);
  return make_step (game->rules, &setup, game);
}

DcbSketch *
dcb_sketch_new (const DcbGame *from)
{
  DcbSketch *self = g_object_new (DCB_TYPE_SKETCH, NULL);

  dcb_steps_add (&self->steps, from != NULL ? make_step_from (from) : make_first_step (), FALSE);
  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_POSITION, NULL, NULL);
  return self;
}

DcbSketch *
dcb_sketch_resume (DcbDraft *draft, GError **error)
{
  DcbOpenFile *open = dcb_open_file_find_id (dcb_draft_get_id (draft));
  g_autoptr (DcbSketch) self = NULL;
  g_autoptr (GBytes) content = NULL;
  g_autoptr (DcbGame) game = NULL;

  if (DCB_IS_SKETCH (open))
    return g_object_ref (DCB_SKETCH (open));
  self = g_object_new (DCB_TYPE_SKETCH, NULL);
  content = dcb_open_file_resume (DCB_OPEN_FILE (self), draft, error);
  game = content != NULL ? dcb_game_read_draft (content, dcb_draft_get_path (draft), error) : NULL;
  if (game == NULL)
    return NULL;
  dcb_steps_add (&self->steps,
                 dcb_game_is_picking (game) ? make_step_from (game) : make_step (game->rules, &game->setup, game),
                 FALSE);
  return g_steal_pointer (&self);
}

/* Takes the step. */
static void
add_step (DcbSketch *self, DcbGame *step)
{
  g_autoptr (GBytes) before = dcb_game_write (dcb_sketch_get_game (self));
  g_autoptr (GBytes) after = dcb_game_write (step);

  if (g_bytes_equal (before, after))
    {
      dcb_game_free (step);
      return;
    }
  dcb_open_file_touch (DCB_OPEN_FILE (self));
  dcb_steps_add (&self->steps, step, self->stroke.has_step);
  self->stroke.has_step = self->stroke.on;
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
}

void
dcb_sketch_commit (DcbSketch *self, const DcbRules *rules, const DcbSetup *setup)
{
  add_step (self, make_step (rules, setup, dcb_sketch_get_game (self)));
}

void
dcb_sketch_take (DcbSketch *self, const DcbGame *from)
{
  dcb_sketch_end_stroke (self);
  add_step (self, make_step_from (from));
}

gboolean
dcb_sketch_can_travel (DcbSketch *self, gboolean forward)
{
  return dcb_steps_can_travel (&self->steps, forward);
}

void
dcb_sketch_travel (DcbSketch *self, gboolean forward)
{
  if (!dcb_steps_travel (&self->steps, forward))
    return;
  dcb_sketch_end_stroke (self);
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
}

void
dcb_sketch_forget (DcbSketch *self)
{
  self->forgotten = TRUE;
  dcb_open_file_drop_draft (DCB_OPEN_FILE (self));
}

static GBytes *
write_file (DcbOpenFile *open)
{
  return dcb_game_write (dcb_sketch_get_game (DCB_SKETCH (open)));
}

static gboolean
store (DcbOpenFile *open, GBytes *content, GError **error)
{
  const DcbGame *game = dcb_sketch_get_game (DCB_SKETCH (open));
  const DcbSettings *settings = &game->rules->settings;
  int lines = dcb_lines_count (&game->setup.start.drawn, DCB_MAX_WORDS);
  /* Translators: a variant, its columns and rows of dots, and how many lines are drawn */
  g_autofree char *summary =
      g_strdup_printf (ngettext ("%s, %d × %d dots, %d line", "%s, %d × %d dots, %d lines", lines),
                       dcb_variant_display_name (game->rules->variant), settings->columns, settings->rows, lines);
  const char *notes[][2] = { { "title", _ ("Position") }, { "summary", summary }, { NULL } };

  if (!DCB_SKETCH (open)->forgotten && !dcb_open_file_matches (open, content))
    return dcb_open_file_write_draft (open, DCB_DRAFT_POSITION, content, notes, error);
  dcb_open_file_drop_draft (open);
  return TRUE;
}

static void
dcb_sketch_finalize (GObject *object)
{
  dcb_steps_clear (&DCB_SKETCH (object)->steps);
  G_OBJECT_CLASS (dcb_sketch_parent_class)->finalize (object);
}

static void
dcb_sketch_class_init (DcbSketchClass *klass)
{
  DcbOpenFileClass *open_class = DCB_OPEN_FILE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_sketch_finalize;
  open_class->not_stored = N_ ("The Position Is Not Being Kept");
  open_class->write = write_file;
  open_class->store = store;
}

static void
dcb_sketch_init (DcbSketch *self)
{
  dcb_steps_init (&self->steps, (GDestroyNotify) dcb_game_free, MOST_STEPS);
}
