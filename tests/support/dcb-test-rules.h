/* Variants, positions and moves for tests, from a few words or from a seed. */
#pragma once

#include "dcb-position.h"

/* Standard, changed by "columns=3 deck.force=2". "card=ration" adds an own card with no copies. */
DcbVariant *dcb_test_variant (const char *changes);
DcbRules *dcb_test_rules (const char *changes);

/* Deals are "north force, east west": a seat's table cards first, and unknown ones where the list is short. */
void dcb_test_setup (DcbSetup *setup, const DcbRules *rules, const char *deals);

/* "a1-b1", "pass", "north+force" (table cards; a "!" after them adds a force from the hand), ">north" (a refill). */
DcbMove dcb_test_move (const DcbRules *rules, const char *word);

/* Applies moves with spaces between. A line at a cards step passes first. */
void dcb_test_play (DcbPosition *position, const char *moves);

/* "a1-b1 a1-a2", sorted. */
char *dcb_test_line_names (const DcbRules *rules, const DcbLines *lines);

/* Every setting at random, shapes, values and own cards included, with up to `largest` dots a side. May be invalid. */
DcbVariant *dcb_test_random_variant (DcbRandom *random, int largest);

/* The same, but valid. */
DcbRules *dcb_test_random_rules (DcbRandom *random, int largest);

/* One time in four, adds lines of anyone's, the boxes that they complete and a head start. */
void dcb_test_random_start (DcbStart *start, const DcbRules *rules, DcbRandom *random);

/* Dealt or drafted, and picked. */
void dcb_test_random_setup (DcbSetup *setup, const DcbRules *rules, DcbRandom *random);
DcbMove dcb_test_random_move (const DcbPosition *position, DcbRandom *random);
