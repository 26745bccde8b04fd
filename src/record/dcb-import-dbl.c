#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-import.h"

/* The next line that is neither blank nor a comment; NULL at the end. */
static char *
next_entry (const char **text, int *line)
{
  for (;;)
    {
      const char *start;

      for (; g_ascii_isspace (**text); ++*text)
        *line += **text == '\n';
      start = *text;
      *text = strchrnul (start, '\n');
      if (*start != '#')
        return *start != '\0' ? g_strchomp (g_strndup (start, strcspn (start, "#\n"))) : NULL;
    }
}

/* Each N of the pattern reads a number; spaces do not count. */
static gboolean
match (const char *entry, const char *pattern, int *numbers)
{
  for (; *pattern != '\0'; pattern++)
    {
      entry += strspn (entry, " \t");
      if (*pattern != 'N' ? *entry++ != *pattern : !g_ascii_isdigit (*entry))
        return FALSE;
      if (*pattern != 'N')
        continue;
      for (*numbers = 0; g_ascii_isdigit (*entry); entry++)
        *numbers = MIN (*numbers * 10 + *entry - '0', 99999);
      numbers++;
    }
  return *entry == '\0';
}

static gboolean
read_size (const char **text, int *line, int size[2])
{
  g_autofree char *entry = next_entry (text, line);

  return entry != NULL && match (entry, "N,N", size);
}

gboolean
dcb_is_dbl (const char *text)
{
  int line = 0;
  int size[2];

  return read_size (&text, &line, size);
}

/* Dabble gives the size in dots, and joins the coins that stand for the boxes and the ground round them. Taken for
 * dots, two such coins never lie along the outline. */
static gboolean
is_on_outline (const int ends[4], const int size[2])
{
  int axis = ends[0] == ends[2] ? 0 : 1;

  return ends[axis] == 0 || ends[axis] == size[axis];
}

DcbGame *
dcb_dbl_read (const char *text, const char **doubt, int *line, GError **error)
{
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (DcbBuilder) builder = NULL;
  int size[2] = { 0 }, numbers[4] = { 0 };

  *doubt = _ (
      "no line lies on the board’s outline, so this may come from the program Dabble. Its files look like those of KSquares but mean other lines, and are read here as a different game.");
  read_size (&text, line, size);
  rules = dcb_import_rules (size[0], size[1], error);
  if (rules == NULL)
    return NULL;
  game = dcb_game_new_undealt (rules);
  builder = dcb_builder_new (game);
  for (;;)
    {
      g_autofree char *entry = next_entry (&text, line);

      if (entry == NULL)
        return dcb_builder_finish (builder, error) ? g_steal_pointer (&game) : NULL;
      if (!match (entry, "(N,N)-(N,N)", numbers))
        {
          dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a move: a .dbl file writes one like (0, 1) - (1, 1)"),
                    entry);
          dcb_builder_blame (game->n_moves + 1, error);
          return NULL;
        }
      if (!dcb_import_line (builder, (DcbDot){ numbers[0], numbers[1] }, (DcbDot){ numbers[2], numbers[3] }, entry,
                            error))
        return NULL;
      if (is_on_outline (numbers, size))
        *doubt = NULL;
    }
}
