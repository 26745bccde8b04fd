/* A part of the editor that shows a design. The editor refreshes it after each change, which waits until it can be
 * seen. */
#pragma once

#include <adwaita.h>

#include "dcb-controls.h"
#include "dcb-design-edits.h"

#define DCB_TYPE_PANEL (dcb_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbPanel, dcb_panel, DCB, PANEL, AdwBin)

struct _DcbPanelClass
{
  AdwBinClass parent_class;

  void (*refresh) (DcbPanel *panel, DcbDesign *design);
  gboolean needs_rules; /* it keeps what it shows, greyed out, while the variant has errors */
};

void dcb_panel_set_design (DcbPanel *panel, DcbDesign *design);
DcbDesign *dcb_panel_get_design (DcbPanel *panel);
void dcb_panel_refresh (DcbPanel *panel);

/* Whether the panel itself is setting its controls, whose signals are then no edits. */
gboolean dcb_panel_is_refreshing (DcbPanel *panel);

/* The design for a control's handler to edit. NULL while refreshing, and while the panel is out of sight: a button
 * that a key presses acts a moment later, when what it stood for may have gone. */
DcbDesign *dcb_panel_edited_design (DcbPanel *panel);

/* Gives the design these rules in one edit, and says so in a toast. */
void dcb_panel_take_rules (DcbPanel *panel, const DcbVariant *variant);
