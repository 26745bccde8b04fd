/* The coach's two voices: dcb-coach-news.c looks back, and dcb-coach.c ahead. */
#pragma once

#include "dcb-coach.h"

typedef struct
{
  const DcbGame *game;
  const DcbNode *cursor;
  const DcbPosition *known;
  int learner;
  const char *rival; /* the opponent's name */
  DcbLine *advised;  /* gets the line that the advice names */
} DcbCoach;

/* On the learner's last turn and the opponent's answer; NULL if nothing in them calls for a word. */
char *dcb_coach_tell_news (const DcbCoach *coach);

/* On a game that is over. */
char *dcb_coach_sum_up (const DcbCoach *coach);
