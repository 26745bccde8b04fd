#include "dcb-middle.h"

#include <glib/gi18n.h>

#include "dcb-card-words.h"
#include "dcb-flights.h"
#include "dcb-widgets.h"

/* In pixels, for text of the usual size. */
enum
{
  INSET = 6,
  LOWEST_DISCARDS = 28,
  TALLEST_DISCARDS = 46,
};

struct _DcbMiddle
{
  GtkWidget parent_instance;
  GtkWidget *cards, *words, *aside, *count, *discards;
};

G_DEFINE_FINAL_TYPE (DcbMiddle, dcb_middle, GTK_TYPE_WIDGET)

static char *
join_captions (const DcbRules *rules, const DcbCard *cards, int count)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) captions = NULL;

  for (int i = 0; i < count; i++)
    if (cards[i] != DCB_CARD_FORCE)
      {
        g_autofree char *caption = dcb_rules_card_caption (rules, cards[i]);

        g_strv_builder_add (builder, caption);
      }
  captions = g_strv_builder_end (builder);
  return g_strjoinv (" · ", captions);
}

static void
show_discards (DcbMiddle *self, const DcbView *view)
{
  DcbCardRow *row = DCB_CARD_ROW (self->discards);
  DcbCard kinds[DCB_MAX_KINDS];
  int n_kinds = 0, total = 0;
  g_autofree char *label = NULL;

  for (int card = 0; card < view->known.rules->n_kinds; card++)
    if (dcb_count_discarded (view, card) > 0)
      kinds[n_kinds++] = card;
  dcb_card_row_show (row, &(DcbRowCards){ view->known.rules, kinds, n_kinds, .named = TRUE });
  for (int i = 0; i < n_kinds; i++)
    {
      int count = dcb_count_discarded (view, kinds[i]);
      g_autofree char *badge = g_strdup_printf ("%d", count);

      dcb_card_view_set_badge (dcb_card_row_get (row, i), count > 1 ? badge : NULL);
      total += count;
    }
  label = g_strdup_printf (ngettext ("%d used", "%d used", total), total);
  gtk_label_set_text (GTK_LABEL (self->count), label);
  gtk_widget_set_visible (self->count, total > 0);
}

void
dcb_middle_show (DcbMiddle *self, const DcbView *view, const DcbPlayers *players, const char *status)
{
  const DcbPosition *known = &view->known;
  gboolean has_cards = dcb_rules_have_cards (known->rules);
  DcbCard cards[DCB_MOST_PLAYED];
  int count = dcb_list_cards_in_force (view, cards);
  g_autofree char *captions = join_captions (known->rules, cards, count);
  /* Translators: the player whose cards lie in the middle, and the one who must obey them */
  g_autofree char *binding = g_strdup_printf (_ ("%s’s cards limit %s"), players->name[known->set.seat],
                                              players->name[dcb_rules_next_seat (known->rules, known->set.seat)]);
  gboolean idle = count == 0 && status == NULL;

  dcb_card_row_show (DCB_CARD_ROW (self->cards), &(DcbRowCards){ known->rules, cards, count, 1, .named = TRUE });
  gtk_widget_set_visible (self->cards, has_cards);
  gtk_label_set_text (GTK_LABEL (self->words), count > 0   ? binding
                                               : !idle     ? status
                                               : has_cards ? _ ("Played cards lie here")
                                                           : "");
  dcb_widget_set_style (self->words, "dim-label", idle);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->aside), count > 0 && status != NULL ? status : captions);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), status);
  show_discards (self, view);
}

DcbCardRow *
dcb_middle_get_cards (DcbMiddle *self)
{
  return DCB_CARD_ROW (self->cards);
}

DcbCardRow *
dcb_middle_get_discards (DcbMiddle *self)
{
  return DCB_CARD_ROW (self->discards);
}

/* The rows keep their room whatever lies in them, so that cards fly to and from fixed places. */
static void
dcb_middle_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbMiddle *self = DCB_MIDDLE (widget);
  gboolean has_cards = gtk_widget_get_visible (self->cards);
  double unit = dcb_widget_text_scale (widget);
  int inset = (int) (MIN (INSET * unit, height / 18.0));
  int cards = has_cards ? (int) CLAMP (height * 2.0, width * 0.42, width * 0.56) : 0;
  int start = cards + 2 * inset + INSET, room = width - start - inset;
  int foot = has_cards ? (int) CLAMP (height * 0.3, LOWEST_DISCARDS * unit, TALLEST_DISCARDS * unit) : 0;
  int above = height - foot - 2 * inset, words, aside, count;

  gtk_widget_measure (self->count, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &count, NULL, NULL);
  gtk_widget_measure (self->words, GTK_ORIENTATION_VERTICAL, room, NULL, &words, NULL, NULL);
  gtk_widget_measure (self->aside, GTK_ORIENTATION_VERTICAL, room, NULL, &aside, NULL, NULL);
  aside = above - words < aside ? 0 : above - words;
  gtk_widget_set_child_visible (self->aside, aside > 0);
  dcb_widget_place (self->cards, inset, inset, cards, height - 2 * inset);
  dcb_widget_place (self->words, start, inset, room,
                    *gtk_inscription_get_text (GTK_INSCRIPTION (self->aside)) != '\0' ? words : above);
  dcb_widget_place (self->aside, start, inset + words, room, aside);
  dcb_widget_place (self->count, start, height - inset - foot, count, foot);
  dcb_widget_place (self->discards, start + count + 4, height - inset - foot, room - count - 4, foot);
}

static void
dcb_middle_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), DCB_TYPE_MIDDLE);
  G_OBJECT_CLASS (dcb_middle_parent_class)->dispose (object);
}

static void
dcb_middle_class_init (DcbMiddleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_middle_dispose;
  widget_class->size_allocate = dcb_middle_size_allocate;
  g_type_ensure (DCB_TYPE_CARD_ROW);
  gtk_widget_class_set_css_name (widget_class, "middle");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/table/dcb-middle.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbMiddle, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbMiddle, words);
  gtk_widget_class_bind_template_child (widget_class, DcbMiddle, aside);
  gtk_widget_class_bind_template_child (widget_class, DcbMiddle, count);
  gtk_widget_class_bind_template_child (widget_class, DcbMiddle, discards);
}

static void
dcb_middle_init (DcbMiddle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
