#include "dcb-seating.h"

#include "dcb-deal.h"
#include "dcb-player.h"
#include "dcb-preferences.h"
#include "dcb-theme.h"

void
dcb_seating_load (DcbSeating *seating)
{
  g_autoptr (GVariant) stored = g_settings_get_value (dcb_preferences (), "players");
  guint taken = 0;

  for (gsize seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      const char *name = "", *computer = "";
      int colour = -1;
      DcbLevel level;

      if (seat < g_variant_n_children (stored))
        g_variant_get_child (stored, seat, "(&si&s)", &name, &colour, &computer);
      if (colour < 0 || colour >= DCB_N_COLOURS || taken >> colour & 1)
        colour = __builtin_ctz (~taken);
      taken |= 1U << colour;
      seating->seats[seat] =
          (DcbSeated){ g_strdup (name), colour, dcb_level_parse (computer, &level, NULL) ? (int) level : -1 };
    }
}

void
dcb_seating_save (const DcbSeating *seating)
{
  GVariantBuilder seats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sis)"));

  for (const DcbSeated *seat = seating->seats; seat < seating->seats + DCB_MAX_PLAYERS; seat++)
    g_variant_builder_add (&seats, "(sis)", seat->name, seat->colour,
                           seat->level >= 0 ? dcb_level_id (seat->level) : "");
  g_settings_set_value (dcb_preferences (), "players", g_variant_builder_end (&seats));
}

void
dcb_seating_clear (DcbSeating *seating)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    g_clear_pointer (&seating->seats[seat].name, g_free);
}

DcbGame *
dcb_seating_deal (const DcbRules *rules)
{
  DcbGame *game = dcb_game_deal (rules, dcb_fresh_seed ());
  g_auto (DcbSeating) seating = { 0 };

  dcb_seating_load (&seating);
  for (int i = 0; i < rules->settings.players; i++)
    {
      const DcbSeated *seat = &seating.seats[i];

      dcb_game_set_player (game, i, *seat->name != '\0' ? seat->name : dcb_colour_name (seat->colour),
                           seat->level >= 0 ? dcb_level_id (seat->level) : NULL, NULL);
      game->players[i].colour = seat->colour;
    }
  return game;
}
