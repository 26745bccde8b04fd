/* Games for tests, from a few words or from a seed, and a home folder of their own. */
#pragma once

#include "dcb-files.h"
#include "dcb-test-rules.h"

/* Red against Blue. The arguments are as for dcb_test_variant(), dcb_test_setup() and dcb_test_play(). */
DcbGame *dcb_test_game (const char *changes, const char *deals, const char *moves);

/* Adds moves after a node, as a variation if it has a continuation, and returns the last. */
DcbNode *dcb_test_add_moves (DcbGame *game, DcbNode *node, const char *moves);

/* Keeps the node's other notes. */
void dcb_test_evaluate (DcbGame *game, DcbNode *node, DcbEvaluation evaluation);

/* From any text that the program reads. */
DcbGame *dcb_test_read_game (const char *text);

/* Its XML. */
char *dcb_test_game_xml (const DcbGame *game);

/* Text that tries every kind of escaping. */
char *dcb_test_random_text (DcbRandom *random);
DcbNode *dcb_test_random_node (const DcbGame *game, DcbRandom *random);
DcbNotes *dcb_test_random_notes (const DcbRules *rules, DcbRandom *random);

/* Adds up to `count` random moves after a node, and returns the last. */
DcbNode *dcb_test_add_random_moves (DcbGame *game, DcbNode *node, int count, DcbAddition how, DcbRandom *random);

/* A random variant of up to `largest` dots a side, played out or ended early, with variations and every kind of note.
 */
DcbGame *dcb_test_random_game (DcbRandom *random, int largest);

/* Options and a match, which only XML holds. */
void dcb_test_add_random_terms (DcbGame *game, DcbRandom *random);

/* Up to five random games, some of them puzzles. */
DcbBook *dcb_test_random_book (DcbRandom *random);

/* The XML of a game on the largest board with exactly that many moves, most of them in variations. */
GBytes *dcb_test_huge_game (int moves);

/* In place of g_test_init(): the program gets a home folder of its own, which goes when it ends. */
void dcb_test_init_isolated (int *argc, char ***argv);

/* In place of g_test_add_func(), for a test that needs that folder empty. */
void dcb_test_add_isolated (const char *path, GTestFunc test);

/* A file in that home folder, written unless `content` is NULL. */
GFile *dcb_test_file (const char *name, const char *content);
