#include "dcb-roster.h"

#include "dcb-player.h"
#include "dcb-seating.h"

enum
{
  MOST_PEOPLE = 24
};

struct DcbRoster
{
  GHashTable *records; /* from dcb_player_identity() to DcbRecord */
  GPtrArray *people;   /* their names, the latest first */
};

static void
add_person (GPtrArray *people, const char *person)
{
  if (people->len < MOST_PEOPLE && !dcb_name_is_stand_in (person) &&
      !g_ptr_array_find_with_equal_func (people, person, (GEqualFunc) dcb_names_match, NULL))
    g_ptr_array_add (people, g_strdup (person));
}

static void
add_remembered (GPtrArray *people, GSettings *preferences, const char *except)
{
  g_auto (GStrv) stored = g_settings_get_strv (preferences, "people");

  for (char **person = stored; *person != NULL; person++)
    if (!dcb_names_match (*person, except))
      add_person (people, *person);
}

static void
store (GSettings *preferences, const char *first, const char *except)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new_with_free_func (g_free);

  add_person (people, first);
  add_remembered (people, preferences, except);
  g_ptr_array_add (people, NULL);
  g_settings_set_strv (preferences, "people", (const char *const *) people->pdata);
}

void
dcb_roster_remember (GSettings *preferences, const char *person)
{
  store (preferences, person, "");
}

void
dcb_roster_forget (GSettings *preferences, const char *person)
{
  store (preferences, "", person);
}

static void
count_seat (DcbRoster *roster, const DcbCollected *entry, int seat)
{
  DcbRecord *record = g_hash_table_lookup (roster->records, entry->identities[seat]);

  if (record == NULL)
    {
      record = g_new0 (DcbRecord, 1);
      g_hash_table_insert (roster->records, g_strdup (entry->identities[seat]), record);
      if (entry->computers[seat] == NULL)
        add_person (roster->people, entry->names[seat]);
    }
  dcb_record_count (record, entry, seat);
}

DcbRoster *
dcb_roster_read (GCancellable *cancellable)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (cancellable);
  DcbRoster *roster = g_new (DcbRoster, 1);

  *roster = (DcbRoster){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                         g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];

      for (int seat = 0; entry->end.known.step == DCB_STEP_OVER && entry->names[seat] != NULL; seat++)
        count_seat (roster, entry, seat);
    }
  return roster;
}

void
dcb_roster_free (DcbRoster *roster)
{
  if (roster == NULL)
    return;
  g_hash_table_unref (roster->records);
  g_ptr_array_unref (roster->people);
  g_free (roster);
}

GStrv
dcb_roster_list_people (const DcbRoster *roster, GSettings *preferences)
{
  GPtrArray *people = g_ptr_array_new ();

  add_remembered (people, preferences, "");
  for (guint i = 0; roster != NULL && i < roster->people->len; i++)
    add_person (people, roster->people->pdata[i]);
  g_ptr_array_add (people, NULL);
  return (GStrv) g_ptr_array_free (people, FALSE);
}

DcbRecord
dcb_roster_record (const DcbRoster *roster, const char *person, int level)
{
  g_autofree char *identity = dcb_player_identity (person, level != DCB_PERSON ? dcb_level_id (level) : NULL);
  const DcbRecord *record = roster != NULL ? g_hash_table_lookup (roster->records, identity) : NULL;

  return record != NULL ? *record : (DcbRecord){ 0 };
}
