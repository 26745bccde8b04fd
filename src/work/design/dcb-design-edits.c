#include "dcb-design-edits.h"

#include <glib/gi18n.h>

#include "dcb-files.h"
#include "dcb-limits.h"
#include "dcb-problems.h"

enum
{
  COPIES_OF_A_NEW_CARD = 3
};

static DcbVariant *
copy_present (DcbDesign *self)
{
  return dcb_variant_copy (dcb_design_get_variant (self));
}

int
dcb_design_get_value (DcbDesign *self, const char *key)
{
  const DcbVariant *variant = dcb_design_get_variant (self);
  const DcbSetting *setting = dcb_setting_find (key);
  int card = dcb_variant_key_card (variant, key);

  if (setting != NULL)
    return dcb_setting_get (setting, &variant->settings);
  return card >= 0 ? variant->deck[card] : 0;
}

void
dcb_design_set_value (DcbDesign *self, const char *key, int value)
{
  DcbVariant *next = copy_present (self);
  const DcbSetting *setting = dcb_setting_find (key);
  int card = dcb_variant_key_card (next, key);

  if (setting != NULL)
    dcb_setting_set (setting, &next->settings, CLAMP (value, setting->least, setting->most));
  else if (card >= 0)
    next->deck[card] = CLAMP (value, 0, DCB_MAX_COPIES);
  dcb_design_commit (self, next, setting == NULL || setting->type == DCB_SETTING_NUMBER ? key : NULL);
}

void
dcb_design_reset (DcbDesign *self, const char *key)
{
  DcbVariant *next = copy_present (self);

  dcb_variant_reset (next, dcb_design_get_origin (self), key);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_fix (DcbDesign *self, guint problem)
{
  GPtrArray *problems = dcb_design_get_problems (self);
  const DcbVariant *fix = problem < problems->len ? ((DcbProblem *) problems->pdata[problem])->fix : NULL;

  if (fix != NULL)
    dcb_design_commit (self, dcb_variant_copy (fix), NULL);
}

static void
retype (DcbDesign *self, DcbVariant *next, char **place, const char *text, const char *run)
{
  g_free (*place);
  *place = dcb_text_clean (text);
  dcb_design_commit (self, next, run);
}

void
dcb_design_set_name (DcbDesign *self, const char *name)
{
  DcbVariant *next = copy_present (self);

  retype (self, next, &next->name, name, "name");
}

void
dcb_design_set_description (DcbDesign *self, const char *description)
{
  DcbVariant *next = copy_present (self);

  retype (self, next, &next->description, description, "description");
}

void
dcb_design_rename_card (DcbDesign *self, DcbCard card, const char *name)
{
  DcbVariant *next = copy_present (self);
  g_autofree char *run = g_strdup_printf ("name of %d", card);

  retype (self, next, &next->own[card].name, name, run);
}

static int
on_largest_grid (const DcbVariant *variant, int dot)
{
  return dot / variant->settings.columns * DCB_MAX_SIDE + dot % variant->settings.columns;
}

void
dcb_design_toggle_box (DcbDesign *self, DcbCard card, int box)
{
  DcbVariant *next = copy_present (self);
  DcbLines *region = &next->own[card].region;
  gboolean painted = TRUE;
  DcbLine sides[4];

  box = on_largest_grid (next, box);
  dcb_grid_box_sides (&dcb_largest_grid, box, sides);
  for (int i = 0; i < 4; i++)
    painted &= dcb_lines_has (region, sides[i]);
  for (int i = 0; i < 4 && card >= DCB_BUILT_IN_CARDS; i++)
    if (painted)
      dcb_lines_remove (region, sides[i]);
    else
      dcb_lines_add (region, sides[i]);
  if (card < DCB_BUILT_IN_CARDS && dcb_boxes_has (&next->cut, box))
    dcb_boxes_remove (&next->cut, box);
  else if (card < DCB_BUILT_IN_CARDS)
    dcb_boxes_add (&next->cut, box);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_toggle_line (DcbDesign *self, DcbCard card, DcbLine line)
{
  DcbVariant *next = copy_present (self);
  DcbLines *lines = card < DCB_BUILT_IN_CARDS ? &next->drawn : &next->own[card].region;

  line = dcb_line_from_dot (on_largest_grid (next, dcb_line_dot (line)), dcb_line_is_vertical (line));
  if (dcb_lines_has (lines, line))
    dcb_lines_remove (lines, line);
  else
    dcb_lines_add (lines, line);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_clear (DcbDesign *self, DcbCard card)
{
  DcbVariant *next = copy_present (self);

  *(card < DCB_BUILT_IN_CARDS ? &next->drawn : &next->own[card].region) = (DcbLines){ 0 };
  if (card < DCB_BUILT_IN_CARDS)
    next->cut = (DcbBoxes){ 0 };
  dcb_design_commit (self, next, NULL);
}

static char *
unused_card_name (const DcbVariant *variant)
{
  for (int number = variant->n_kinds - DCB_BUILT_IN_CARDS + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Card %d"), number);
      gboolean used = FALSE;

      for (int card = DCB_BUILT_IN_CARDS; card < variant->n_kinds; card++)
        used |= g_str_equal (variant->own[card].name, name);
      if (!used)
        return g_steal_pointer (&name);
    }
}

int
dcb_design_add_card (DcbDesign *self)
{
  DcbVariant *next = copy_present (self);
  g_autofree char *name = unused_card_name (next);
  g_autoptr (GError) error = NULL;
  int card = dcb_variant_add_card (next, NULL, name, &error);

  if (card >= 0)
    next->deck[card] = COPIES_OF_A_NEW_CARD;
  else
    g_signal_emit_by_name (self, "trouble", error->message);
  dcb_design_commit (self, next, NULL);
  return card;
}

void
dcb_design_remove_card (DcbDesign *self, DcbCard card)
{
  DcbVariant *next = copy_present (self);

  dcb_variant_remove_card (next, card);
  dcb_design_commit (self, next, NULL);
}

gboolean
dcb_design_rename_file (GFile *file, const char *name, GError **error)
{
  g_autofree char *etag = NULL;
  g_autofree char *clean = dcb_text_clean (name);
  g_autoptr (DcbVariant) variant =
      dcb_text_check (name, DCB_LIMIT_NAME, error) && dcb_open_file_check_closed (file, error)
          ? dcb_variant_load (file, &etag, error)
          : NULL;

  if (variant == NULL)
    return FALSE;
  dcb_variant_set_name (variant, clean);
  return dcb_variant_save (variant, file, &etag, error);
}
