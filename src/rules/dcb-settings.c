#include "dcb-settings.h"

#include <glib/gi18n.h>

#include "dcb-bits.h"
#include "dcb-error.h"
#include "dcb-parts.h"

static const char *
without_table (const DcbSettings *settings)
{
  return settings->table == 0 ? _ ("No cards are played with none on the table") : NULL;
}

static const char *
without_hand (const DcbSettings *settings)
{
  if (settings->table > 0 && settings->deal == settings->table)
    return _ ("Every card starts on the table, so there is never a refill");
  return without_table (settings);
}

static const char *
with_sacrifice (const DcbSettings *settings)
{
  return settings->sacrifice ? _ ("With sacrifice on, no box has to be claimed") : NULL;
}

static const char *
with_nothing_to_hide (const DcbSettings *settings)
{
  if (settings->table > 0 && settings->dealing == DCB_DEALING_DRAFT)
    return _ ("Hands are always open after a draft");
  return settings->table > 0 && settings->deal == settings->table
             ? _ ("Every card starts on the table, so there is no hand")
             : without_table (settings);
}

#define AT(field) G_STRUCT_OFFSET (DcbSettings, field)
#define NUMBER(least, most, standard) DCB_SETTING_NUMBER, least, most, standard
#define SWITCH DCB_SETTING_SWITCH, 0, 1, 0
#define CHOICE(count) DCB_SETTING_CHOICE, 0, -1 + (count), 0

/* clang-format off */
const char *const dcb_setting_group_labels[DCB_SETTING_GROUPS] = {
  [DCB_GROUP_COMMON] = N_("Common Settings"),
  [DCB_GROUP_DECK] = N_("Deck"),
  [DCB_GROUP_SCORING] = N_("Teams and Scoring"),
  [DCB_GROUP_START] = N_("The Start"),
  [DCB_GROUP_HANDS] = N_("Hands and Refills"),
  [DCB_GROUP_CARD_PLAY] = N_("How Cards Work"),
};

const DcbSetting dcb_settings[] = {
  { "columns", "board", AT (columns), DCB_GROUP_COMMON, NUMBER (2, DCB_MAX_SIDE, 6), N_("Columns"), N_("Dots from west to east") },
  { "rows", "board", AT (rows), DCB_GROUP_COMMON, NUMBER (2, DCB_MAX_SIDE, 6), N_("Rows"), N_("Dots from north to south") },
  { "start", "board", AT (start), DCB_GROUP_START, CHOICE (3), N_("Starting Lines"), N_("Lines that are drawn before the first turn"), NULL,
    { { "empty", N_("Empty"), N_("The outline is left to the players") },
      { "border", N_("Border"), N_("The whole outline is drawn: the Swedish board") },
      { "corner", N_("Corner"), N_("The west and south outlines are drawn: the Icelandic board") } } },
  { "players", "rules", AT (players), DCB_GROUP_COMMON, NUMBER (2, DCB_MAX_PLAYERS, 2), N_("Players"), N_("Cards always aim at the next player") },
  { "teams", "rules", AT (teams), DCB_GROUP_SCORING, SWITCH, N_("Teams"), N_("Partners sit opposite, pool their points and play each other’s table") },
  { "deal", "rules", AT (deal), DCB_GROUP_DECK, NUMBER (0, DCB_MAX_DEAL, 10), N_("Cards Dealt"), N_("How many cards each player gets") },
  { "table", "rules", AT (table), DCB_GROUP_DECK, NUMBER (0, DCB_MAX_TABLE, 3), N_("Table Cards"), N_("How many of them start face up, ready to play") },
  { "max-play", "rules", AT (max_play), DCB_GROUP_CARD_PLAY, NUMBER (1, DCB_MAX_TABLE, 3), N_("Cards in One Play"),
    N_("The most table cards that can be played at once"), without_table },
  { "dealing", "rules", AT (dealing), DCB_GROUP_DECK, CHOICE (3), N_("Dealing"), N_("How the cards are shared out"), without_table,
    { { "random", N_("Random"), N_("The whole deck is shuffled and dealt") },
      { "equal-force", N_("Equal Forces"), N_("Everyone is dealt the same number of force cards") },
      { "draft", N_("Draft"), N_("The cards lie face up, and players take turns to choose one") } } },
  { "refill", "rules", AT (refill), DCB_GROUP_HANDS, CHOICE (2), N_("Refill"), N_("When a card moves from hand to table"), without_hand,
    { { "after-play", N_("After a Play"), N_("One card comes to the table after cards are played") },
      { "top-up", N_("Top Up"), N_("One card comes after every turn that leaves the table short") } } },
  { "draw", "rules", AT (draw), DCB_GROUP_HANDS, SWITCH, N_("Draw from the Stock"), N_("After each refill, take an undealt card into the hand"),
    without_hand },
  { "side", "rules", AT (side), DCB_GROUP_CARD_PLAY, CHOICE (3), N_("Sides"), N_("What North, South, East and West cover"), without_table,
    { { "half", N_("Half"), N_("A side is the lines with both ends in that half of the board") },
      { "overlap", N_("Overlap"), N_("A side is that half of the board, and the lines across the middle") },
      { "edge", N_("Edge"), N_("A side is only that outline of the board") } } },
  { "surrender", "rules", AT (surrender), DCB_GROUP_CARD_PLAY, CHOICE (3), N_("Force Card"), N_("What a force makes its target do"), without_table,
    { { "offer-or-complete", N_("Offer or Complete"), N_("The target must complete a box if one is open, or else give one away") },
      { "complete", N_("Complete"), N_("The target must complete a box, and scores it") },
      { "forfeit", N_("Forfeit"), N_("The target must complete a box, which scores for the player of the cards") } } },
  { "backup", "rules", AT (backup), DCB_GROUP_CARD_PLAY, CHOICE (3), N_("Backing"), N_("When limits that cost a box need a force behind them"), without_table,
    { { "always", N_("Always"), N_("Limits that leave only surrendering lines are void without a force") },
      { "unless-inevitable", N_("Unless Inevitable"), N_("Limits need no backing once every line surrenders anyway") },
      { "never", N_("Never"), N_("Limits need no backing, and one force works alone") } } },
  { "duration", "rules", AT (duration), DCB_GROUP_CARD_PLAY, CHOICE (2), N_("Duration"), N_("How long played cards bind"), without_table,
    { { "line", N_("One Line"), N_("Cards bind the target’s first line only") },
      { "turn", N_("Whole Turn"), N_("Limits bind every line of the target’s turn") } } },
  { "open-boxes", "rules", AT (open_boxes), DCB_GROUP_CARD_PLAY, CHOICE (2), N_("Open Boxes"), N_("Whether cards can keep a player from a box"), without_table,
    { { "restricted", N_("Restricted"), N_("Limits can keep the target from an open box") },
      { "claimable", N_("Claimable"), N_("An open box can always be claimed, whatever the cards") } } },
  { "sacrifice", "rules", AT (sacrifice), DCB_GROUP_COMMON, SWITCH, N_("Sacrifice"), N_("A player may leave a box that could be claimed") },
  { "must-claim", "rules", AT (must_claim), DCB_GROUP_SCORING, CHOICE (2), N_("Must Claim"), N_("When a box has to be taken"), with_sacrifice,
    { { "any", N_("Always"), N_("A box that can be claimed must be claimed") },
      { "started", N_("Once Started"), N_("After claiming one box in a turn, a player must claim the rest") } } },
  { "goal", "rules", AT (goal), DCB_GROUP_COMMON, CHOICE (2), N_("Goal"), N_("Which score wins"), NULL,
    { { "most", N_("Most"), N_("The highest score wins") },
      { "fewest", N_("Fewest"), N_("The lowest score wins: the misère game") } }, .added_later = TRUE },
  { "race", "rules", AT (race), DCB_GROUP_SCORING, NUMBER (0, 999, 0), N_("Race"), N_("The game ends as soon as someone’s score reaches this number"),
    .added_later = TRUE, .zero_is_off = TRUE },
  { "komi", "rules", AT (komi), DCB_GROUP_SCORING, NUMBER (-20, 20, 0), N_("Komi"), N_("Starting points, added to the score of whoever moves last in the first round"),
    .added_later = TRUE },
  { "turn-cap", "rules", AT (turn_cap), DCB_GROUP_COMMON, NUMBER (0, DCB_MAX_CAP, 0), N_("Boxes in One Turn"),
    N_("A cap: the turn ends at this many boxes. With 1 there is no extra turn."), .added_later = TRUE, .zero_is_off = TRUE },
  { "opening", "rules", AT (opening), DCB_GROUP_START, NUMBER (0, 100, 0), N_("Random Opening"),
    N_("Safe lines drawn at random before play, to skip the quiet start"), .added_later = TRUE, .zero_is_off = TRUE },
  { "hands", "rules", AT (hands), DCB_GROUP_HANDS, CHOICE (2), N_("Hands"), N_("Who may see the cards in a hand"), with_nothing_to_hide,
    { { "hidden", N_("Hidden"), N_("Only its owner sees a hand") },
      { "open", N_("Face Up"), N_("Everyone sees every hand, so no curtain falls") } }, .added_later = TRUE },
};
/* clang-format on */

const int dcb_n_settings = G_N_ELEMENTS (dcb_settings);

const DcbSetting *
dcb_setting_find (const char *key)
{
  for (int i = 0; i < dcb_n_settings; i++)
    if (g_str_equal (dcb_settings[i].key, key))
      return &dcb_settings[i];
  return NULL;
}

int
dcb_setting_get (const DcbSetting *setting, const DcbSettings *settings)
{
  return G_STRUCT_MEMBER (int, settings, setting->offset);
}

void
dcb_setting_set (const DcbSetting *setting, DcbSettings *settings, int value)
{
  G_STRUCT_MEMBER (int, settings, setting->offset) = value;
}

gboolean
dcb_parse_number (const char *key, const char *text, int least, int most, int *value, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  gint64 number;

  if (!g_ascii_string_to_signed (word, 10, least, most, &number, NULL))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s must be a whole number from %d to %d, not “%s”"), key, least,
                     most, word);
  *value = (int) number;
  return TRUE;
}

int
dcb_parse_choice (const char *what, const char *text, const char *const *ids, GError **error)
{
  g_autofree char *word = NULL;
  g_autofree char *allowed = NULL;

  if (text == NULL)
    return 0;
  word = g_strstrip (g_strdup (text));
  for (int i = 0; ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, ids[i]) == 0)
      return i;
  allowed = g_strjoinv (", ", (char **) ids);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("%s must be one of %s, not “%s”"), what, allowed, word);
  return -1;
}

static int
find_word (const DcbSetting *setting, const char *word)
{
  static const char *const switch_words[2][4] = { { "off", "no", "false" }, { "on", "yes", "true" } };

  for (int i = 0; i <= setting->most; i++)
    if (setting->type == DCB_SETTING_SWITCH ? g_strv_contains (switch_words[i != 0], word)
                                            : g_str_equal (setting->choices[i].id, word))
      return i;
  return -1;
}

gboolean
dcb_setting_parse (const DcbSetting *setting, const char *text, int *value, GError **error)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  g_autoptr (GString) allowed = NULL;
  int found;

  if (setting->type == DCB_SETTING_NUMBER && setting->zero_is_off && g_str_equal (word, "off"))
    text = "0";
  if (setting->type == DCB_SETTING_NUMBER)
    return dcb_parse_number (setting->key, text, setting->least, setting->most, value, error);
  found = find_word (setting, word);
  if (found >= 0)
    {
      *value = found;
      return TRUE;
    }
  allowed = g_string_new (NULL);
  for (int i = 0; i <= setting->most; i++)
    {
      g_autofree char *id = dcb_setting_format (setting, i);

      g_string_append_printf (allowed, "%s%s", i > 0 ? ", " : "", id);
    }
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s must be one of %s, not “%s”"), setting->key, allowed->str, word);
}

char *
dcb_setting_format (const DcbSetting *setting, int value)
{
  if (setting->type == DCB_SETTING_NUMBER)
    return g_strdup_printf ("%d", value);
  if (setting->type == DCB_SETTING_SWITCH)
    return g_strdup (value ? "on" : "off");
  return g_strdup (setting->choices[value].id);
}

char *
dcb_setting_display (const DcbSetting *setting, int value)
{
  if (setting->type == DCB_SETTING_NUMBER && !(setting->zero_is_off && value == 0))
    return g_strdup_printf ("%d", value);
  if (setting->type != DCB_SETTING_CHOICE)
    return g_strdup (value ? _ ("On") : _ ("Off"));
  return g_strdup (_ (setting->choices[value].label));
}

const char *
dcb_setting_inert (const DcbSetting *setting, const DcbSettings *settings)
{
  return setting->inert != NULL ? setting->inert (settings) : NULL;
}
