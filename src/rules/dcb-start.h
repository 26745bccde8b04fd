/* A position that a game starts from, on top of its variant's starting lines. */
#pragma once

#include "dcb-random.h"
#include "dcb-rules.h"

enum
{
  DCB_NOBODY = -1,
  DCB_MAX_HEAD_START = 99
};

/* On the board's own grid. All zero for the variant's board as it is. */
typedef struct
{
  DcbLines drawn; /* everyone's and nobody's */
  DcbLines owned[DCB_MAX_PLAYERS];
  DcbBoxes won[DCB_MAX_PLAYERS];
  int head_start[DCB_MAX_PLAYERS]; /* points, up to DCB_MAX_HEAD_START either way; may be assigned directly */
} DcbStart;

gboolean dcb_start_is_empty (const DcbStart *start);

/* `seat` may be DCB_NOBODY for a line. These refuse what is off the board or there already. */
gboolean dcb_start_add_line (DcbStart *start, const DcbRules *rules, DcbLine line, int seat, GError **error);
gboolean dcb_start_add_box (DcbStart *start, const DcbRules *rules, int box, int seat, GError **error);

/* Once all is added: whether the won boxes are exactly the complete ones, and a line is left. */
gboolean dcb_start_check (const DcbStart *start, const DcbRules *rules, GError **error);

/* Its lines that no seat owns. */
DcbLines dcb_start_ownerless (const DcbStart *start);

/* Adds the variant's `opening`: that many safe lines at random, or as many as there are. */
void dcb_start_open (DcbStart *start, const DcbRules *rules, DcbRandom *random);
