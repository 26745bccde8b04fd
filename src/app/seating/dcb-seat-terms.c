#include "dcb-seat-terms.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-player.h"

static const char *const match_ids[] = {
  [DCB_MATCH_NONE] = "single", [DCB_MATCH_BEST_OF] = "best-of", [DCB_MATCH_PAIRS] = "pairs", NULL
};

char *
dcb_seated_identity (const DcbSeated *seated)
{
  return dcb_player_identity (seated->person, seated->level != DCB_PERSON ? dcb_level_id (seated->level) : NULL);
}

void
dcb_terms_load (DcbTerms *terms, const DcbSeating *seating, GSettings *preferences)
{
  g_autoptr (GVariant) handicaps = g_settings_get_value (preferences, "handicaps");
  g_autofree char *match = g_settings_get_string (preferences, "match");

  *terms = (DcbTerms){
    .match = MAX (0, dcb_parse_choice ("match", match, match_ids, NULL)),
    .match_length = g_settings_get_int (preferences, "match-length"),
    .minutes = g_settings_get_int (preferences, "clock-minutes"),
    .increment = g_settings_get_int (preferences, "clock-increment"),
    .loses_on_time = g_settings_get_boolean (preferences, "loses-on-time"),
  };
  for (gsize seat = 0; seat < MIN (g_variant_n_children (handicaps), DCB_MAX_PLAYERS); seat++)
    {
      g_autofree char *sitting = dcb_seated_identity (&seating->seats[seat]);
      const char *owner;
      int points, forces, minutes;
      gboolean warned;

      g_variant_get_child (handicaps, seat, "(&siiib)", &owner, &points, &forces, &minutes, &warned);
      if (g_str_equal (owner, sitting))
        terms->handicaps[seat] =
            (DcbHandicap){ CLAMP (points, 0, DCB_MAX_HEAD_START), forces >= 0, CLAMP (forces, 0, DCB_MAX_DEAL),
                           CLAMP (minutes, 0, DCB_MAX_MINUTES), warned };
    }
}

void
dcb_terms_save (const DcbTerms *terms, const DcbSeating *seating, GSettings *preferences)
{
  GVariantBuilder handicaps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(siiib)"));

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      const DcbHandicap *handicap = &terms->handicaps[seat];
      g_autofree char *owner = dcb_seated_identity (&seating->seats[seat]);

      g_variant_builder_add (&handicaps, "(siiib)", owner, ABS (handicap->head_start),
                             handicap->fixes_forces ? handicap->forces : -1, handicap->extra_minutes, handicap->warned);
    }
  g_settings_set_value (preferences, "handicaps", g_variant_builder_end (&handicaps));
  g_settings_set_string (preferences, "match", match_ids[terms->match]);
  g_settings_set_int (preferences, "match-length", MAX (terms->match_length, 1));
  g_settings_set_int (preferences, "clock-minutes", terms->minutes);
  g_settings_set_int (preferences, "clock-increment", terms->increment);
  g_settings_set_boolean (preferences, "loses-on-time", terms->loses_on_time);
}

DcbTerms
dcb_terms_fit (const DcbTerms *wished, const DcbSeating *seating, const DcbRules *rules)
{
  DcbTerms terms = *wished;

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      DcbHandicap *handicap = &terms.handicaps[seat];

      handicap->head_start *= dcb_rules_sign (rules);
      handicap->fixes_forces &= dcb_terms_forces_inert (rules) == NULL;
      handicap->extra_minutes *= terms.minutes > 0;
      handicap->warned &= seating->seats[seat].level == DCB_PERSON;
      if (seat >= rules->settings.players)
        *handicap = (DcbHandicap){ 0 };
    }
  return terms;
}

char *
dcb_terms_summarise_match (const DcbTerms *terms, const DcbRules *rules)
{
  int length = terms->match_length, games = length * dcb_rules_sides (rules);

  if (terms->match == DCB_MATCH_NONE)
    return g_strdup (_ ("A single game"));
  if (terms->match == DCB_MATCH_BEST_OF)
    return g_strdup_printf (ngettext ("Best of %d game", "Best of %d games", length), length);
  /* Translators: the second number is at least 2 */
  return g_strdup_printf (
      ngettext ("%d deal with the seats swapped: %d games", "%d deals with the seats swapped: %d games", length),
      length, games);
}

/* Takes the phrase. */
static void
add_phrase (GString *text, char *phrase)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", phrase);
  g_free (phrase);
}

#define ADD_COUNT(text, phrase, count) add_phrase (text, g_strdup_printf (phrase, count))

char *
dcb_terms_summarise_clock (const DcbTerms *terms)
{
  GString *text;

  if (terms->minutes == 0)
    return g_strdup (_ ("No time limit"));
  text = g_string_new (NULL);
  ADD_COUNT (text, ngettext ("%d minute each", "%d minutes each", terms->minutes), terms->minutes);
  if (terms->increment > 0)
    ADD_COUNT (text, ngettext ("%d second more a turn", "%d seconds more a turn", terms->increment), terms->increment);
  if (terms->loses_on_time)
    add_phrase (text, g_strdup (_ ("Running out loses")));
  return g_string_free (text, FALSE);
}

char *
dcb_handicap_summarise (const DcbHandicap *handicap)
{
  GString *text = g_string_new (NULL);
  int points = ABS (handicap->head_start), minutes = handicap->extra_minutes;

  if (points > 0)
    ADD_COUNT (text, ngettext ("Head start of %d point", "Head start of %d points", points), points);
  if (handicap->fixes_forces)
    ADD_COUNT (text, ngettext ("Dealt %d Force", "Dealt %d Forces", handicap->forces), handicap->forces);
  if (minutes > 0)
    ADD_COUNT (text, ngettext ("%d extra minute", "%d extra minutes", minutes), minutes);
  if (handicap->warned)
    add_phrase (text, g_strdup (_ ("Warned before giving a box away")));
  return g_string_free (text, text->len == 0);
}
