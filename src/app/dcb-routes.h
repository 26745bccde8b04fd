/* The "go" actions of dcb-go.h: the one place that knows every screen. */
#pragma once

#include "dcb-window.h"

/* Installs them, and shows the start page. */
void dcb_routes_install (DcbWindow *window);
