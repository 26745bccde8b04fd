/* The small values that XML and move lists share, read as people type them and written one way. */
#pragma once

#include "dcb-game.h"

/* The names of DcbDetail, DcbMadeAs, DcbAuthor, DcbDrawingKind and DcbInk in files, each list ending in NULL. */
extern const char *const dcb_detail_ids[];
extern const char *const dcb_made_as_ids[];
extern const char *const dcb_author_ids[];
extern const char *const dcb_drawing_ids[];
extern const char *const dcb_pen_ids[];

/* What web pages and mail programs make of a space. */
#define DCB_NO_BREAK_SPACE "\u00A0"

/* Parted by white space or commas. The caller frees the word; NULL at the end. */
char *dcb_next_word (const char **text);

gboolean dcb_parse_mark (const char *text, DcbMark *mark, GError **error);
gboolean dcb_parse_seed (const char *text, guint64 *seed, GError **error);
gboolean dcb_parse_boxes (const char *text, double *boxes, GError **error);

/* Stores at most `room` cards, and returns how many the text lists; -1 on error. */
int dcb_parse_cards (const DcbVariant *variant, const char *text, DcbCard *cards, int room, GError **error);
void dcb_append_cards (GString *out, const DcbVariant *variant, const DcbCard *cards, int count);

/* `table` and `hand` are lists of cards, or NULL. */
gboolean dcb_parse_play (const DcbVariant *variant, const char *table, const char *hand, DcbMove *move, GError **error);
gboolean dcb_parse_refill (const DcbVariant *variant, const char *card, DcbMove *move, GError **error);

/* A variant's sets, on the largest grid. Parsing adds to them. */
gboolean dcb_parse_line_set (const char *text, DcbLines *lines, GError **error);
gboolean dcb_parse_box_set (const char *text, DcbBoxes *boxes, GError **error);
void dcb_append_line_set (GString *out, const DcbLines *lines);
void dcb_append_box_set (GString *out, const DcbBoxes *boxes);

/* A starting position's, on the board's own grid. Parsing adds to it; `seat` may be DCB_NOBODY for lines. */
gboolean dcb_parse_start_lines (const char *text, DcbStart *start, const DcbRules *rules, int seat, GError **error);
gboolean dcb_parse_start_boxes (const char *text, DcbStart *start, const DcbRules *rules, int seat, GError **error);
void dcb_append_start_lines (GString *out, const DcbStart *start, const DcbRules *rules, int seat);
void dcb_append_start_boxes (GString *out, const DcbStart *start, const DcbRules *rules, int seat);

/* Fills in the places of a drawing whose kind is set. Only an arrow has a `to`. */
gboolean dcb_parse_drawing (const DcbGrid *grid, const char *at, const char *to, DcbDrawing *drawing, GError **error);
DcbName dcb_drawing_place (const DcbGrid *grid, const DcbDrawing *drawing);

/* dcb-seat-values.c. Errors name the key. */

/* "1 3", as a bit for each seat. Parsing adds to them, and takes NULL for none. */
gboolean dcb_parse_seats (const char *key, const char *text, const DcbRules *rules, guint *seats, GError **error);
void dcb_append_seats (GString *out, guint seats);

/* A number for each seat. Those that have no bit in `given` read "any"; parsing refuses that if `given` is NULL. */
gboolean dcb_parse_each_seat (const char *key, const char *text, const DcbRules *rules, int least, int most,
                              int *values, guint *given, GError **error);
void dcb_append_each_seat (GString *out, const DcbRules *rules, const int *values, guint given);

/* `seat` is NULL when none is named. */
gboolean dcb_parse_ending (const char *kind, const char *seat, const DcbRules *rules, DcbEnding *ending,
                           GError **error);
