#pragma once

#include "dcb-picture.h"

/* The start page's picture: a small game under way, between two fans of cards. */
void dcb_hero_show (DcbPicture *picture);
