/* The commands of any page that shows a design: editor.undo, redo, save, save-copy, play, copy, print, export,
 * export-pdf, export-cards and export-sheet. */
#pragma once

#include "dcb-design.h"
#include "dcb-page.h"

/* The page holds the design and gets those commands. While it is on top, it tells of declined edits and new problems.
 */
void dcb_page_set_design (DcbPage *page, DcbDesign *design);
