/* The toolkit calls that differ between GTK 4.8 with libadwaita 1.2 and the newest releases. All text is plain.
 * A callback gets the `parent` widget first, and is dropped if that has left its window. */
#pragma once

#include <adwaita.h>

typedef void (*DcbFileChosen) (GtkWidget *parent, GFile *file);
typedef void (*DcbAnswered) (GtkWidget *parent, const char *response);

typedef struct
{
  const char *id;
  const char *label; /* with a mnemonic */
  AdwResponseAppearance appearance;
} DcbResponse;

/* `suffixes` is "dcbg dcbv". */
void dcb_choose_file_to_open (GtkWidget *parent, const char *title, const char *kind, const char *suffixes,
                              DcbFileChosen chosen);

/* The same for any number of files, with a call for each. */
void dcb_choose_files_to_open (GtkWidget *parent, const char *title, const char *kind, const char *suffixes,
                               DcbFileChosen chosen);

/* Suggests a file name made safe from the user's `name`, with the suffix ("dcbg") added. */
void dcb_choose_file_to_save (GtkWidget *parent, const char *title, const char *name, const char *suffix,
                              DcbFileChosen chosen);

void dcb_choose_folder (GtkWidget *parent, const char *title, DcbFileChosen chosen);

/* The responses end with an empty one. The first is what Esc gives, a suggested one what Enter gives. */
void dcb_ask (GtkWidget *parent, const char *heading, const char *body, const DcbResponse *responses,
              DcbAnswered answered);

void dcb_tell (GtkWidget *parent, const char *heading, const char *body);

/* Has a screen reader say it. */
void dcb_announce (GtkWidget *widget, const char *text);

void dcb_show_about (GtkWindow *parent);

/* Calls back if nothing on this desktop handles such addresses. */
typedef void (*DcbUnopened) (GtkWindow *parent);
void dcb_show_uri (GtkWindow *parent, const char *uri, DcbUnopened unopened);

/* Shows a window modally over the one that holds `parent`, to be closed by Esc. */
void dcb_present_dialog (GtkWidget *parent, GtkWindow *dialog);
