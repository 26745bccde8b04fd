/* A part of the editor that shows a design. It is refreshed after each change, but only while it can be seen. */
#pragma once

#include <adwaita.h>

#include "dcb-design-edits.h"

#define DCB_TYPE_PANEL (dcb_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbPanel, dcb_panel, DCB, PANEL, AdwBin)

struct _DcbPanelClass
{
  AdwBinClass parent_class;

  void (*refresh) (DcbPanel *panel, DcbDesign *design);
  gboolean needs_rules; /* it keeps what it shows, greyed out, while the variant has errors */
};

void dcb_panel_set_design (gpointer panel, DcbDesign *design);
DcbDesign *dcb_panel_get_design (gpointer panel);
void dcb_panel_refresh (gpointer panel);

/* Whether the panel itself is setting its controls, whose signals are then no edits. */
gboolean dcb_panel_is_refreshing (gpointer panel);

/* Sets an entry's text unless it has it already, which would move the cursor. */
void dcb_entry_show (gpointer entry, const char *text);

/* A wrapping label of plain text at the end of a box. The style class may be NULL. */
GtkWidget *dcb_box_add_text (gpointer box, const char *text, const char *style);
void dcb_box_clear (gpointer box);

/* The same care for a drop-down's choices, a NULL-terminated array. Returns whether they had to be replaced. */
gboolean dcb_drop_down_show (gpointer drop_down, GPtrArray *labels);

/* A user's text cut short, for a control that cannot do so itself. */
char *dcb_text_brief (const char *text);
