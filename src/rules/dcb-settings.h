/* The table of settings, which drives files, --set, validation, the editor and the lab. */
#pragma once

#include <glib.h>

enum
{
  DCB_MAX_PLAYERS = 6,
  DCB_MAX_DEAL = 30,
  DCB_MAX_TABLE = 6
};

enum
{
  DCB_START_EMPTY,
  DCB_START_BORDER,
  DCB_START_CORNER
};
enum
{
  DCB_DEALING_RANDOM,
  DCB_DEALING_EQUAL_FORCE,
  DCB_DEALING_DRAFT
};
enum
{
  DCB_REFILL_AFTER_PLAY,
  DCB_REFILL_TOP_UP
};
enum
{
  DCB_SIDE_HALF,
  DCB_SIDE_OVERLAP,
  DCB_SIDE_EDGE
};
enum
{
  DCB_SURRENDER_OFFER_OR_COMPLETE,
  DCB_SURRENDER_COMPLETE,
  DCB_SURRENDER_FORFEIT
};
enum
{
  DCB_BACKUP_ALWAYS,
  DCB_BACKUP_UNLESS_INEVITABLE,
  DCB_BACKUP_NEVER
};
enum
{
  DCB_DURATION_LINE,
  DCB_DURATION_TURN
};
enum
{
  DCB_OPEN_BOXES_RESTRICTED,
  DCB_OPEN_BOXES_CLAIMABLE
};
enum
{
  DCB_MUST_CLAIM_ANY,
  DCB_MUST_CLAIM_STARTED
};
enum
{
  DCB_GOAL_MOST,
  DCB_GOAL_FEWEST
};
enum
{
  DCB_HANDS_HIDDEN,
  DCB_HANDS_OPEN
};

typedef struct
{
  int columns, rows, start;
  int players, teams, deal, table, max_play, dealing, refill, draw;
  int side, surrender, backup, duration, open_boxes, sacrifice, must_claim;
  int goal, race, komi, turn_cap, opening, hands;
} DcbSettings;

typedef enum
{
  DCB_SETTING_NUMBER,
  DCB_SETTING_SWITCH,
  DCB_SETTING_CHOICE
} DcbSettingType;

/* In the order in which the editor shows them. */
typedef enum
{
  DCB_GROUP_COMMON,
  DCB_GROUP_DECK, /* with the cards' counts */
  DCB_GROUP_SCORING,
  DCB_GROUP_START,
  DCB_GROUP_HANDS,
  DCB_GROUP_CARD_PLAY,
  DCB_SETTING_GROUPS
} DcbSettingGroup;

extern const char *const dcb_setting_group_labels[DCB_SETTING_GROUPS]; /* untranslated */

typedef struct
{
  const char *id;
  const char *label; /* untranslated, like all text in the table */
  const char *help;
} DcbChoice;

typedef struct
{
  const char *key;
  const char *element; /* "board" or "rules": where files keep it */
  gsize offset;
  DcbSettingGroup group;
  DcbSettingType type;
  int least, most, standard; /* a choice's value is its index */
  const char *label;
  const char *help;
  const char *(*inert) (const DcbSettings *settings);
  DcbChoice choices[3];
  gboolean added_later; /* written to files only when it is not standard */
  gboolean zero_is_off;
} DcbSetting;

/* In the order of files. */
extern const DcbSetting dcb_settings[];
extern const int dcb_n_settings;

const DcbSetting *dcb_setting_find (const char *key);
int dcb_setting_get (const DcbSetting *setting, const DcbSettings *settings);
void dcb_setting_set (const DcbSetting *setting, DcbSettings *settings, int value);

/* Takes any letter case and stray spaces; refuses by key and range. */
gboolean dcb_setting_parse (const DcbSetting *setting, const char *text, int *value, GError **error);
gboolean dcb_parse_number (const char *key, const char *text, int least, int most, int *value, GError **error);

/* The word's index in `ids`, or -1 with an error that lists them. A NULL text gives 0. */
int dcb_parse_choice (const char *what, const char *text, const char *const *ids, GError **error);

/* As files have it, and as the screen has it. */
char *dcb_setting_format (const DcbSetting *setting, int value);
char *dcb_setting_display (const DcbSetting *setting, int value);

/* Why the setting changes nothing under these settings, translated; NULL when it matters. */
const char *dcb_setting_inert (const DcbSetting *setting, const DcbSettings *settings);
