/* The start page's picture: a small game under way, between two fans of cards. */
#pragma once

#include "dcb-picture.h"

void dcb_hero_show (DcbPicture *picture);
