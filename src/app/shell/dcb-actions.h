/* A page's commands, from tables. The page itself and each of its parts may add some. */
#pragma once

#include "dcb-page.h"

typedef enum
{
  DCB_ACTION_PLAIN,    /* it is run with `value` */
  DCB_ACTION_NUMBERED, /* with its parameter */
  DCB_ACTION_CHOICE,   /* the same, and that becomes its state, which starts as `value` */
  DCB_ACTION_SWITCH,   /* with its new state */
} DcbActionKind;

/* `run` takes (owner, int value, GError **error) and, like a signal's handler, may leave out the last two. An error
 * goes to the page's `refuse`. An option that is only read needs none. */
typedef struct
{
  const char *name; /* with its prefix */
  const char *keys; /* as for dcb_page_add_shortcut(); may be NULL */
  GCallback run;
  int value;
  DcbActionKind kind;
} DcbAction;

/* The table is static, and ends with an empty row. The owner must live as long as the page. */
void dcb_page_add_actions (DcbPage *page, GObject *owner, const DcbAction *actions);

void dcb_page_enable (DcbPage *page, const char *action, gboolean enabled);

/* The same, and its button is shown only while it is enabled. */
void dcb_page_offer (DcbPage *page, const char *action, GtkWidget *button, gboolean enabled);

/* The state of a choice or a switch. Setting it does not run it. */
int dcb_page_get_option (DcbPage *page, const char *action);
void dcb_page_set_option (DcbPage *page, const char *action, int value);
