/* A game with its variations and notes. Anyone may read these structures; changes go through the functions, which
 * keep the game legal and within the limits of a file. A function that fails changes nothing. */
#pragma once

#include "dcb-ending.h"
#include "dcb-fixed-forces.h"
#include "dcb-limits.h"
#include "dcb-match.h"
#include "dcb-notes.h"
#include "dcb-position.h"

enum
{
  DCB_PLAYER_COLOURS = 6,
  DCB_MAX_MINUTES = 999,
  DCB_MAX_INCREMENT = 600
};

/* A move and the position after it. It keeps its address for as long as it lives. */
typedef struct DcbNode DcbNode;
struct DcbNode
{
  DcbNode *parent;     /* NULL for the root, which is the starting position and has no move */
  DcbNode *next;       /* the main continuation */
  DcbNode *sibling;    /* the next alternative to this move */
  DcbNotes *notes;     /* may be NULL: dcb_node_notes() never is */
  GHashTable *foreign; /* see dcb-foreign.h */
  DcbMove move;
  guint16 number; /* from 1; 0 for the root */
  guint8 seat;    /* who chose it */
  guint8 author;  /* DcbAuthor of the variation that it starts */
};

typedef struct
{
  char *name;     /* never NULL, but may be empty: see dcb_game_player_name() */
  char *computer; /* a level's name; NULL for a person */
  int colour;     /* this and the queue may be assigned directly */
  int n_queue;
  DcbCard queue[DCB_MAX_DEAL]; /* refill order, next first */
} DcbGamePlayer;

typedef enum
{
  DCB_DETAIL_TITLE,
  DCB_DETAIL_DATE,
  DCB_DETAIL_EVENT,
  DCB_DETAIL_TAGS, /* parted by commas */
  DCB_DETAILS
} DcbDetail;

#define DCB_LONGEST_TIME (G_GINT64_CONSTANT (1000) * 24 * 60 * 60 * 1000)

/* How a game is being played, beyond its rules. */
typedef struct
{
  gboolean stated;         /* otherwise its file has none of this, and the player's preferences hold */
  gboolean preview;        /* selected cards show what they would do */
  guint choosing_refills;  /* a bit for each seat that does not take them from its queue */
  guint warned;            /* a bit for each seat that is asked before it gives a box away */
  gboolean coached;        /* the banner gives the people advice */
  gboolean starter_agreed; /* setup.first is no toss, and so is known before the picks */
  DcbFixedForces forces;
  gboolean timed;
  gboolean loses_on_time;
  int increment;                     /* seconds added for each turn */
  int minutes[DCB_MAX_PLAYERS];      /* what each clock started with; 0 where a file does not say */
  gint64 time_left[DCB_MAX_PLAYERS]; /* milliseconds; negative once a player is over time */
} DcbGameOptions;

/* Who says whether a move of a puzzle is right. */
typedef enum
{
  DCB_NO_PUZZLE,
  DCB_CHECKED_BY_SOLVER, /* where it can, and otherwise by the line */
  DCB_CHECKED_BY_LINE,
  DCB_CHECKED_BY_ANALYSIS, /* the line, or any move that is about as good */
} DcbPuzzleCheck;

enum
{
  DCB_MAX_PUZZLE_TURNS = 99
};

/* The main line leads to the puzzle's position, and goes on with the author's answer. */
typedef struct
{
  DcbPuzzleCheck check;
  int after; /* the number of the move that leads there: see dcb_game_puzzle_node() */
  int turns; /* how many the learner must find; 0 for all */
} DcbPuzzleTerms;

/* What a game is, if it is not one that its players played from its start. */
typedef enum
{
  DCB_MADE_AS_GAME,
  DCB_MADE_AS_POSITION, /* somebody set it up, and its moves are their own line */
  DCB_MADE_AS_PRACTICE, /* it was played on from a position, or from the middle of another game */
} DcbMadeAs;

/* What counts towards the limits of a file. */
typedef struct
{
  int moves;
  gsize bytes;
} DcbBulk;

/* What the analysis found the deal to be worth to each seat, beyond an average one, in points. It speaks of the hands,
 * and whoever changes the deal, the rules or the start must clear it. Files keep two decimals. */
typedef struct
{
  gboolean weighed;
  double points[DCB_MAX_PLAYERS];
  double error[DCB_MAX_PLAYERS]; /* standard errors */
} DcbLuck;

typedef struct
{
  DcbRules *rules;
  DcbSetup setup; /* pick with dcb_setup_pick(); no move can be added before all have. Files keep `first` only from then
                     on. */
  DcbGamePlayer players[DCB_MAX_PLAYERS];
  char *details[DCB_DETAILS]; /* never NULL; the date is 2026-12-25 where the program wrote it */
  gboolean has_seed;          /* this and the seed may be assigned directly */
  guint64 seed;
  DcbGameOptions options; /* may be assigned directly */
  DcbMatch match;         /* likewise */
  DcbLuck luck;           /* likewise */
  DcbPuzzleTerms puzzle;  /* likewise */
  DcbMadeAs made_as;      /* likewise */
  DcbBulk beside;         /* likewise: the rest of the study that it is a chapter of. Copies have none. */
  DcbNode *root;
  int n_moves;         /* variations included */
  GHashTable *foreign; /* see dcb-foreign.h */
  gsize size_bound;    /* private: its file is no larger */
  DcbEnding ending;    /* private, like the next: see dcb_game_ending() */
  const DcbNode *ended_at;
} DcbGame;

/* Refs the rules and copies the setup. Players are nameless people, with their seats' colours. */
DcbGame *dcb_game_new (const DcbRules *rules, const DcbSetup *setup);

/* With every card unknown and no table picked. */
DcbGame *dcb_game_new_undealt (const DcbRules *rules);
DcbGame *dcb_game_copy (const DcbGame *game);

/* A copy that holds only the moves up to the node, with no notes. */
DcbGame *dcb_game_copy_line (const DcbGame *game, const DcbNode *node);

/* What the public has seen: other cards are unknown, and there is no seed, queue, analysis, foreign XML, or variation
 * that shows an unseen card. */
DcbGame *dcb_game_copy_public (const DcbGame *game);
void dcb_game_free (DcbGame *game);

gboolean dcb_game_set_detail (DcbGame *game, DcbDetail detail, const char *text, GError **error);
gboolean dcb_game_set_player (DcbGame *game, int seat, const char *name, const char *computer, GError **error);

/* For the screen: the name, or a translated "Player 2". */
const char *dcb_game_player_name (const DcbGame *game, int seat);

static inline gboolean
dcb_game_is_puzzle (const DcbGame *game)
{
  return game->puzzle.check != DCB_NO_PUZZLE;
}

/* Nobody is playing such a game, so it hides no card from its reader, and its main line is theirs to write. */
static inline gboolean
dcb_game_is_composed (const DcbGame *game)
{
  return dcb_game_is_puzzle (game) || game->made_as == DCB_MADE_AS_POSITION;
}

/* Where the puzzle is posed; in any other game, the end of the main line. */
DcbNode *dcb_game_puzzle_node (const DcbGame *game);

/* Whether it is within the limits of a file, with what is beside it. */
gboolean dcb_game_fits (DcbGame *game, GError **error);

/* Or drafting, which comes before that. */
gboolean dcb_game_is_picking (const DcbGame *game);

/* By its rules, or early. */
gboolean dcb_game_is_over (const DcbGame *game);

/* The position after the node's move, by replaying the way there: under a millisecond in the longest game. It borrows
 * from the game. */
void dcb_game_position (const DcbGame *game, const DcbNode *node, DcbPosition *position);

/* The same, but over if the game ended early there. The second is that at the end of the main line, and the third is
 * for a caller that has the node's position already. */
void dcb_game_standing (const DcbGame *game, const DcbNode *node, DcbPosition *position);
void dcb_game_final_position (const DcbGame *game, DcbPosition *position);
void dcb_game_apply_ending (const DcbGame *game, const DcbNode *node, DcbPosition *position);

/* How it ended early, if it did. An ending belongs to the main line's last move, and lapses when that is another. */
DcbEnding dcb_game_ending (const DcbGame *game);
gboolean dcb_game_set_ending (DcbGame *game, DcbEnding ending, GError **error);
void dcb_game_clear_ending (DcbGame *game);

typedef enum
{
  DCB_ADD_MAIN,      /* becomes the parent's main continuation, and the old one a variation */
  DCB_ADD_VARIATION, /* comes after the continuations that the parent has, if any */
  DCB_ADD_ANALYSIS,  /* the same, by the computer */
} DcbAddition;

/* Checks the move and returns its node, which is the one already there if the parent has that continuation. */
DcbNode *dcb_game_add_move (DcbGame *game, DcbNode *parent, const DcbMove *move, DcbAddition how, GError **error);

/* A variation that starts with the node's own move, made unless there is one. Moves can be tried from there when the
 * node ends the main line, without lengthening that. */
DcbNode *dcb_game_repeat_move (DcbGame *game, DcbNode *node, GError **error);

/* Makes the way from the root to the node the main line. */
gboolean dcb_game_promote (DcbGame *game, DcbNode *node, GError **error);

/* Makes the main line end at one of its nodes. What followed becomes a variation that repeats the node's move; after
 * the root, or past a limit, there is no place for that, and it goes. */
void dcb_game_end_at (DcbGame *game, DcbNode *node);

/* Frees the node and all that follows it. */
void dcb_game_delete (DcbGame *game, DcbNode *node);

/* The same in two steps, for a caller that may still point at the nodes. */
void dcb_game_detach (DcbGame *game, DcbNode *node);
void dcb_node_free (DcbNode *detached);

/* Copies the notes, which may borrow from the node's own. The root takes no mark and no judgement. */
gboolean dcb_game_set_notes (DcbGame *game, DcbNode *node, const DcbNotes *notes, GError **error);
gboolean dcb_game_set_comment (DcbGame *game, DcbNode *node, DcbAuthor by, const char *text, GError **error);

const DcbNotes *dcb_node_notes (const DcbNode *node);

/* Whether it starts a variation that could give a hand away: the computer's, or one made with the hands open. */
gboolean dcb_node_starts_secret (const DcbNode *node);

/* The end of the node's line; from the root, of the game. */
DcbNode *dcb_node_last (const DcbNode *node);

/* The node with that move number on the line through `node`, or the line's last. */
DcbNode *dcb_node_seek (const DcbNode *node, int number);
DcbNode *dcb_node_find_move (const DcbNode *parent, const DcbMove *move);

/* How many variations deep it lies: 0 on the main line. */
int dcb_node_depth (const DcbNode *node);

/* Visits `top` and all below it, parents first, main lines before variations:
 * for (node = top; node != NULL; node = dcb_node_walk (node, top)) */
DcbNode *dcb_node_walk (const DcbNode *node, const DcbNode *top);

/* The same, leaving out all that follows the node. */
DcbNode *dcb_node_walk_past (const DcbNode *node, const DcbNode *top);

/* A node's place in that walk from the root, which names it in a copy or a saved file too. NULL when out of range. */
int dcb_game_node_index (const DcbGame *game, const DcbNode *node);
DcbNode *dcb_game_node_at (const DcbGame *game, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbGame, dcb_game_free)
