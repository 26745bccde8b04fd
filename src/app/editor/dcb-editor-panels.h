/* The editor's panels, each a DcbPanel. */
#pragma once

#include "dcb-panel.h"

/* Name, settings and deck. It opens a card with the action "editor.open-card". */
#define DCB_TYPE_SETTINGS_PANEL (dcb_settings_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSettingsPanel, dcb_settings_panel, DCB, SETTINGS_PANEL, DcbPanel)

void dcb_settings_panel_begin_search (DcbSettingsPanel *self);

/* How the variant differs from the one that it was copied from, and all its problems. */
#define DCB_TYPE_CHANGES_PANEL (dcb_changes_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbChangesPanel, dcb_changes_panel, DCB, CHANGES_PANEL, DcbPanel)

/* Cards tried on a sample board. */
#define DCB_TYPE_SANDBOX_PANEL (dcb_sandbox_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSandboxPanel, dcb_sandbox_panel, DCB, SANDBOX_PANEL, DcbPanel)

/* Puts a card first and selects it. The first call also sets up a situation to try it on. */
void dcb_sandbox_panel_feature (DcbSandboxPanel *self, DcbCard card);

/* The variant's own cards, and those to start one from: by the actions "editor.open-card" and "editor.add-card". */
#define DCB_TYPE_GALLERY_PANEL (dcb_gallery_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbGalleryPanel, dcb_gallery_panel, DCB, GALLERY_PANEL, DcbPanel)

/* The board's shape and its boxes' values or, once it is given one, the region of one of the variant's own cards. */
#define DCB_TYPE_PAINT_PANEL (dcb_paint_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbPaintPanel, dcb_paint_panel, DCB, PAINT_PANEL, DcbPanel)

void dcb_paint_panel_set_card (DcbPaintPanel *self, DcbCard card);

/* The workshop's two forms for one of the variant's own cards: how it looks, and what it does. */
#define DCB_TYPE_CARD_FACE_PANEL (dcb_card_face_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardFacePanel, dcb_card_face_panel, DCB, CARD_FACE_PANEL, DcbPanel)

void dcb_card_face_panel_set_card (DcbCardFacePanel *self, DcbCard card);

#define DCB_TYPE_CARD_RULES_PANEL (dcb_card_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardRulesPanel, dcb_card_rules_panel, DCB, CARD_RULES_PANEL, DcbPanel)

void dcb_card_rules_panel_set_card (DcbCardRulesPanel *self, DcbCard card);

/* The odds of the deal, and the rule sheet. */
#define DCB_TYPE_FACTS_PANEL (dcb_facts_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbFactsPanel, dcb_facts_panel, DCB, FACTS_PANEL, DcbPanel)

/* The lab: live self-play, a sweep over settings, and the search for better ones. */
#define DCB_TYPE_BALANCE_PANEL (dcb_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbBalancePanel, dcb_balance_panel, DCB, BALANCE_PANEL, DcbPanel)

#define DCB_TYPE_SWEEP_PANEL (dcb_sweep_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSweepPanel, dcb_sweep_panel, DCB, SWEEP_PANEL, DcbPanel)

#define DCB_TYPE_TUNE_PANEL (dcb_tune_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbTunePanel, dcb_tune_panel, DCB, TUNE_PANEL, DcbPanel)

/* What the lab has measured of this design. */
#define DCB_TYPE_HISTORY_PANEL (dcb_history_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbHistoryPanel, dcb_history_panel, DCB, HISTORY_PANEL, DcbPanel)
