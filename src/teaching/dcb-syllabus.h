/* The lessons, puzzles and example games that come with the program. */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_LESSONS,
  DCB_PUZZLES,
  DCB_EXAMPLES,
  DCB_SHELVES
} DcbShelf;

/* Ids in teaching order, such as "lessons/01". */
GStrv dcb_syllabus_list (DcbShelf shelf);

/* Its title, names and comments are in the language of the user. */
DcbGame *dcb_syllabus_load (const char *id);

/* Translated. */
char *dcb_syllabus_title (const char *id);

/* The one after it on its shelf, or NULL. */
char *dcb_syllabus_next (const char *id);

DcbShelf dcb_syllabus_shelf (const char *id);

/* The tutorial's last entry is no exercise, but the start of a real game with a coach. */
#define DCB_COACHED_GAME "lessons/coached"
