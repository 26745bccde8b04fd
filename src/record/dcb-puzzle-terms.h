/* What makes a game a puzzle, in XML and in move lists. */
#pragma once

#include "dcb-preamble.h"
#include "dcb-xml-writer.h"

/* Once the game has its moves. The fields are DcbPuzzleField, and any of them may have no text. */
gboolean dcb_game_read_puzzle_terms (DcbGame *game, const DcbField *fields, GError **error);

/* From a move list's `[puzzle after 17 check line turns 2]`, less its first word. */
gboolean dcb_puzzle_fields_from_words (DcbField *fields, char **words, int line, GError **error);

/* Each writes nothing for a game that is no puzzle. */
void dcb_xml_put_puzzle (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);
void dcb_append_puzzle_terms (GString *out, const DcbGame *game);
