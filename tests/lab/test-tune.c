#include "dcb-test-rules.h"
#include "dcb-tune.h"

static const DcbWork one_thread = { 1 };

static DcbTuning *
tune_luck (const char *unlocked)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=4 rows=4");
  DcbTuneOptions options = { .unlocked = (const char *[]){ unlocked, NULL }, DCB_LEVEL_MEDIUM, 1, 800, 1 };

  g_assert_true (dcb_tune_parse_goals (&options, "luck=3, few-changes", NULL));
  return dcb_tune (rules, &options, &one_thread, NULL);
}

static void
test_tune (void)
{
  g_autoptr (DcbTuning) dealing = tune_luck ("dealing");
  g_autoptr (DcbTuning) boxes = tune_luck ("open-boxes");

  g_assert_cmpint (dealing->outcome, ==, DCB_TUNE_CONFIRMED);
  g_assert_cmpint (dealing->changes->len, ==, 1);
  g_assert_cmpstr (((DcbChange *) dealing->changes->pdata[0])->to, ==, "equal-force");
  g_assert_cmpuint (dealing->after->mirror.seed, !=, 1);
  /* Claimable boxes, or a deck without forces, would end the luck by making the cards pointless. */
  g_assert_cmpint (boxes->winner->settings.open_boxes, ==, DCB_OPEN_BOXES_RESTRICTED);
  g_assert_cmpint (boxes->winner->deck[DCB_CARD_FORCE], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tune/luck", test_tune);
  return g_test_run ();
}
