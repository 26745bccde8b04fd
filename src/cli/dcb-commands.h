/* Every command, in the order of --help. COMMAND (name) stands for `const DcbCommand dcb_command_name`. */
#pragma once

#include "dcb-command.h"

/* clang-format off */
#define DCB_COMMANDS(COMMAND) \
  COMMAND (check) \
  COMMAND (replay) \
  COMMAND (convert) \
  COMMAND (variants) \
  COMMAND (new) \
  COMMAND (solve) \
  COMMAND (analyse) \
  COMMAND (suggest) \
  COMMAND (simulate) \
  COMMAND (merge) \
  COMMAND (balance) \
  COMMAND (sweep) \
  COMMAND (tune) \
  COMMAND (print) \
  COMMAND (cards) \
  /* end of the list */
/* clang-format on */

#define DCB_DECLARE_COMMAND(name) extern const DcbCommand dcb_command_##name;
DCB_COMMANDS (DCB_DECLARE_COMMAND)
