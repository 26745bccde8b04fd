/* Each line is a --set. The outcome is refused with a message, or saves, loads equal and plays to the end. */
#include "dcb-files.h"
#include "dcb-fuzz.h"
#include "dcb-library.h"
#include "dcb-test-rules.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_auto (GStrv) changes = g_strsplit (text, "\n", -1);
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (size % 3 == 0   ? "standard"
                                                         : size % 3 == 1 ? "courtyard"
                                                                         : "tricks");
  g_autoptr (DcbVariant) loaded = NULL;
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (GBytes) saved = NULL;
  DcbRandom random = { size };
  DcbPosition position;
  DcbSetup setup;

  for (char **change = changes; *change != NULL; change++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (dcb_variant_assign (variant, *change, &error) == (error == NULL));
    }
  rules = dcb_rules_new (variant, NULL);
  if (rules == NULL)
    return 0;
  saved = dcb_variant_write (rules->variant);
  loaded = dcb_variant_read (saved, "written", NULL);
  g_assert_true (loaded != NULL && dcb_variant_equal (loaded, rules->variant));
  dcb_test_random_setup (&setup, rules, &random);
  dcb_test_random_start (&setup.start, rules, &random);
  for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
    {
      DcbMove move = dcb_test_random_move (&position, &random);

      dcb_position_apply (&position, &move);
    }
  return 0;
}
