#include "dcb-export-form.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-form.h"
#include "dcb-preferences.h"

#define MEMBER(name) G_STRUCT_OFFSET (DcbExportOptions, name)

static const struct
{
  const char *label, *key;
  glong member;
  DcbExportOption option;
  gboolean inverted; /* the switch says what is kept, and the member what is left out */
} switches[] = {
  { N_ ("The Computer’s Notes"), "export-computer-notes", MEMBER (no_computer), DCB_OPTION_COMPUTER, TRUE },
  { N_ ("Graph and Summary"), "export-summary", MEMBER (no_summary), DCB_OPTION_SUMMARY, TRUE },
  { N_ ("Automatic Diagrams"), "export-automatic-diagrams", MEMBER (no_automatic_diagrams), DCB_OPTION_DIAGRAMS, TRUE },
  { N_ ("Move Numbers"), "export-numbers", MEMBER (numbers), DCB_OPTION_NUMBERS, FALSE },
  { N_ ("Chains and Loops"), "export-chains", MEMBER (chains), DCB_OPTION_CHAINS, FALSE },
  { N_ ("Hidden Cards"), "export-hidden-cards", MEMBER (public), DCB_OPTION_PUBLIC, TRUE },
};

/* A study's. The worksheet is last, since it is offered only where there are puzzles. */
static const char *const kinds[] = { ".html", ".pdf", ".txt", ".dcbs", "worksheet", NULL };

enum
{
  N_SWITCHES = G_N_ELEMENTS (switches),
  WORKSHEET = G_N_ELEMENTS (kinds) - 2
};

typedef struct
{
  GtkWidget *parent;
  DcbExportChosen chosen;
  DcbExportChoice choice;
  guint matter; /* the DcbExportOption bits that the content gives a meaning to */
  GtkWidget *controls[N_SWITCHES];
  GtkDropDown *kind; /* NULL for a game */
} Question;

static guint
options_on_offer (const Question *question)
{
  return question->matter & (question->choice.options.worksheet ? DCB_OPTION_CHAINS : question->choice.format->options);
}

static gboolean
accept (gpointer data, GError **error)
{
  Question *question = data;

  for (int i = 0; i < N_SWITCHES; i++)
    if (options_on_offer (question) & switches[i].option)
      {
        gboolean active = gtk_switch_get_active (GTK_SWITCH (question->controls[i]));

        G_STRUCT_MEMBER (gboolean, &question->choice.options, switches[i].member) = active != switches[i].inverted;
        g_settings_set_boolean (dcb_preferences (), switches[i].key, active);
      }
  if (question->kind != NULL && !question->choice.options.worksheet)
    g_settings_set_string (dcb_preferences (), "export-format", question->choice.format->extension);
  question->chosen (question->parent, &question->choice);
  return TRUE;
}

static void
show_switches (Question *question)
{
  if (question->kind != NULL)
    {
      guint kind = gtk_drop_down_get_selected (question->kind);

      question->choice.options.worksheet = kind == WORKSHEET;
      question->choice.format = dcb_export_format_find (kind == WORKSHEET ? ".pdf" : kinds[kind], NULL);
    }
  for (int i = 0; i < N_SWITCHES; i++)
    gtk_widget_set_visible (gtk_widget_get_ancestor (question->controls[i], GTK_TYPE_LIST_BOX_ROW),
                            (options_on_offer (question) & switches[i].option) != 0);
}

/* What is `given` starts as it is in the choice, and the rest as it was last time. */
static void
present (DcbForm *form, Question *question, guint given)
{
  GtkWidget *first = GTK_WIDGET (question->kind);

  for (int i = 0; i < N_SWITCHES; i++)
    {
      gboolean active = given & switches[i].option
                            ? G_STRUCT_MEMBER (gboolean, &question->choice.options, switches[i].member)
                            : g_settings_get_boolean (dcb_preferences (), switches[i].key);

      question->controls[i] =
          dcb_form_add (form, _ (switches[i].label), g_object_new (GTK_TYPE_SWITCH, "active", active != FALSE, NULL));
      if (first == NULL && options_on_offer (question) & switches[i].option)
        first = question->controls[i];
    }
  show_switches (question);
  gtk_widget_grab_focus (first);
  dcb_present_dialog (question->parent, GTK_WINDOW (form));
}

void
dcb_export_form_ask_for_game (GtkWidget *parent, const DcbGame *game, const DcbExportChoice *start,
                              DcbExportChosen chosen)
{
  /* The review has a switch of its own for the hidden cards, and a picture is of what it shows. */
  Question asked = { parent, chosen, *start, dcb_export_options_that_matter (game) & ~DCB_OPTION_PUBLIC };
  Question *question;

  if (start->options.public)
    asked.matter &= ~(DCB_OPTION_COMPUTER | DCB_OPTION_SUMMARY);
  if (start->format->one_position || options_on_offer (&asked) == 0)
    {
      chosen (parent, start);
      return;
    }
  question = g_memdup2 (&asked, sizeof asked);
  present (
      dcb_form_new (_ (start->format->label), _ ("Choose what to include."), _ ("_Export…"), accept, question, g_free),
      question, DCB_OPTION_NUMBERS | DCB_OPTION_CHAINS);
}

void
dcb_export_form_ask_for_book (GtkWidget *parent, const DcbBook *book, gboolean worksheet, DcbExportChosen chosen)
{
  g_autofree char *last = g_settings_get_string (dcb_preferences (), "export-format");
  Question *question = g_memdup2 (&(Question){ parent, chosen }, sizeof *question);
  DcbForm *form =
      dcb_form_new (_ ("Export as One File"), _ ("Choose what to include."), _ ("_Export…"), accept, question, g_free);
  GtkStringList *labels = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < book->chapters->len; i++)
    question->matter |= dcb_export_options_that_matter (book->chapters->pdata[i]);
  for (guint kind = 0; kind < WORKSHEET; kind++)
    {
      gtk_string_list_append (labels, _ (dcb_export_format_find (kinds[kind], NULL)->label));
      selected = g_str_equal (kinds[kind], last) ? kind : selected;
    }
  if (question->matter & DCB_OPTION_WORKSHEET)
    {
      gtk_string_list_append (labels, _ ("Worksheet"));
      selected = worksheet ? WORKSHEET : selected;
    }
  question->kind = dcb_form_new_choice (labels);
  gtk_drop_down_set_selected (question->kind, selected);
  g_signal_connect_swapped (question->kind, "notify::selected", G_CALLBACK (show_switches), question);
  dcb_form_add (form, _ ("Format"), GTK_WIDGET (question->kind));
  present (form, question, 0);
}
