#include "dcb-design-edits.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-limits.h"
#include "dcb-problems.h"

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
  DcbVariant *next = dcb_design_dup_variant (self);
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
  DcbVariant *next = dcb_design_dup_variant (self);

  if (!dcb_variant_reset (next, dcb_design_get_origin (self), key))
    dcb_design_decline (self, _ ("There is no room for another card"));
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
  DcbVariant *next = dcb_design_dup_variant (self);

  retype (self, next, &next->name, name, "name");
}

void
dcb_design_set_description (DcbDesign *self, const char *description)
{
  DcbVariant *next = dcb_design_dup_variant (self);

  retype (self, next, &next->description, description, "description");
}

gboolean
dcb_design_rename_file (GFile *file, const char *name, GError **error)
{
  g_autofree char *etag = NULL;
  g_autofree char *clean = dcb_text_clean (name);
  g_autofree char *unused = dcb_library_unused_name (clean, file);
  g_autoptr (DcbVariant) variant =
      dcb_text_check (name, DCB_LIMIT_NAME, error) && dcb_open_file_check_closed (file, error)
          ? dcb_variant_load (file, &etag, error)
          : NULL;

  if (variant == NULL)
    return FALSE;
  if (!g_str_equal (unused, clean) && !g_str_equal (variant->name, clean))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("There is already a variant called “%s”."), clean);
  dcb_variant_set_name (variant, clean);
  return dcb_variant_save (variant, file, &etag, error);
}
