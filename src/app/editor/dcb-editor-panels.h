/* The editor's panels, each a DcbPanel. */
#pragma once

#include "dcb-panel.h"

/* Name, settings and deck. It asks for a card to be painted with the action "editor.paint". */
#define DCB_TYPE_SETTINGS_PANEL (dcb_settings_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSettingsPanel, dcb_settings_panel, DCB, SETTINGS_PANEL, DcbPanel)

/* How the variant differs from the one that it was copied from. */
#define DCB_TYPE_CHANGES_PANEL (dcb_changes_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbChangesPanel, dcb_changes_panel, DCB, CHANGES_PANEL, DcbPanel)

/* Cards tried on a sample board. */
#define DCB_TYPE_SANDBOX_PANEL (dcb_sandbox_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSandboxPanel, dcb_sandbox_panel, DCB, SANDBOX_PANEL, DcbPanel)

/* The board's shape, and the regions of the variant's own cards. */
#define DCB_TYPE_PAINT_PANEL (dcb_paint_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbPaintPanel, dcb_paint_panel, DCB, PAINT_PANEL, DcbPanel)

/* Shows one of the variant's own cards, with the focus on its name. */
void dcb_paint_panel_edit_card (DcbPaintPanel *self, DcbCard card);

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
