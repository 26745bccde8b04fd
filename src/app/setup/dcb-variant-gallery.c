#include "dcb-variant-gallery.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-picture.h"
#include "dcb-tile-layout.h"
#include "dcb-variant-offer.h"
#include "dcb-widgets.h"

enum
{
  AT_A_TIME = 12 /* of the user's own */
};

struct _DcbVariantGallery
{
  GtkBox parent_instance;
  GtkWidget *built_in, *own_area, *own, *no_match;
  AdwBin *search_place; /* empty while all fit at once */
  GtkButton *more_button;

  GPtrArray *variants; /* the built-in ones, then the user's; it never shrinks */
  guint n_built_in;
  DcbVariant *given;
  char *wanted_name;
  const DcbVariant *chosen;
  GPtrArray *unshown; /* those of the user's that match the search and have no tile yet */
};

G_DEFINE_FINAL_TYPE (DcbVariantGallery, dcb_variant_gallery, GTK_TYPE_BOX)

static guint chosen_signal;

static const DcbVariant *
variant_of (GtkWidget *tile)
{
  return g_object_get_data (G_OBJECT (tile), "variant");
}

GtkWidget *
dcb_variant_gallery_get_chosen_tile (DcbVariantGallery *self)
{
  GtkWidget *const shelves[] = { self->built_in, self->own };

  for (gsize i = 0; i < G_N_ELEMENTS (shelves); i++)
    for (GtkWidget *tile = gtk_widget_get_first_child (shelves[i]); tile != NULL;
         tile = gtk_widget_get_next_sibling (tile))
      if (variant_of (tile) == self->chosen)
        return tile;
  return NULL;
}

const DcbVariant *
dcb_variant_gallery_get_chosen (DcbVariantGallery *self)
{
  return self->chosen;
}

static void
light_chosen (DcbVariantGallery *self, gboolean lit)
{
  GtkWidget *tile = dcb_variant_gallery_get_chosen_tile (self);

  if (tile != NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tile), lit);
}

static void
choose (DcbVariantGallery *self, const DcbVariant *variant)
{
  gboolean changes = variant != self->chosen;

  light_chosen (self, FALSE);
  self->chosen = variant;
  light_chosen (self, TRUE);
  if (changes)
    g_signal_emit (self, chosen_signal, 0);
}

static const DcbVariant *
find_named (DcbVariantGallery *self, const char *name)
{
  for (guint i = 0; i < self->variants->len; i++)
    if (g_str_equal (((const DcbVariant *) self->variants->pdata[i])->name, name))
      return self->variants->pdata[i];
  return NULL;
}

void
dcb_variant_gallery_choose (DcbVariantGallery *self, const char *name)
{
  const DcbVariant *variant = find_named (self, name);

  choose (self, variant != NULL ? variant : self->variants->pdata[0]);
}

static void
on_tile (DcbVariantGallery *self, GtkWidget *tile)
{
  choose (self, variant_of (tile));
}

static GtkWidget *
add_tile (DcbVariantGallery *self, GtkWidget *shelf, const DcbVariant *variant)
{
  const char *name = dcb_variant_display_name (variant);
  GtkWidget *cover = dcb_picture_new (99, 66, NULL);
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *tile =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "active", variant == self->chosen, "vexpand", FALSE,
                    "tooltip-text", name, "css-classes", (const char *[]){ "flat", "variant-tile", NULL }, NULL);

  dcb_picture_show_cover (DCB_PICTURE (cover), variant);
  gtk_widget_set_vexpand (cover, TRUE);
  gtk_box_append (face, cover);
  gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "single-line-mode", TRUE, NULL));
  dcb_widget_set_label (tile, name);
  dcb_widget_set_description (tile, dcb_variant_display_description (variant));
  g_object_set_data (G_OBJECT (tile), "variant", (gpointer) variant);
  g_signal_connect_object (tile, "clicked", G_CALLBACK (on_tile), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (GTK_BOX (shelf), tile);
  return tile;
}

static void
show_more (DcbVariantGallery *self)
{
  guint count = MIN (self->unshown->len, AT_A_TIME), left = self->unshown->len - count;
  g_autofree char *more = g_strdup_printf (ngettext ("Show More (%u Left)", "Show More (%u Left)", left), left);

  for (guint i = 0; i < count; i++)
    add_tile (self, self->own, self->unshown->pdata[i]);
  g_ptr_array_remove_range (self->unshown, 0, count);
  gtk_button_set_label (self->more_button, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), left > 0);
}

static void
on_more (DcbVariantGallery *self)
{
  GtkWidget *last = gtk_widget_get_last_child (self->own);

  gtk_widget_grab_focus (last);
  show_more (self);
}

/* The chosen one comes first if it would not be among the first few. */
static void
show_own (DcbVariantGallery *self)
{
  GtkWidget *entry = adw_bin_get_child (self->search_place);
  const char *search = entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (entry)) : "";

  g_ptr_array_set_size (self->unshown, 0);
  for (guint i = self->n_built_in; i < self->variants->len; i++)
    {
      const DcbVariant *variant = self->variants->pdata[i];

      if (*search == '\0' || g_str_match_string (search, dcb_variant_display_name (variant), TRUE))
        g_ptr_array_insert (self->unshown, variant == self->chosen && self->unshown->len >= AT_A_TIME ? 0 : -1,
                            (gpointer) variant);
    }
  gtk_widget_set_visible (self->own_area, self->variants->len > self->n_built_in);
  gtk_widget_set_visible (self->no_match, self->unshown->len == 0);
  dcb_widget_unparent_children (self->own);
  show_more (self);
}

static void
on_own_read (GtkWidget *gallery)
{
  DcbVariantGallery *self = DCB_VARIANT_GALLERY (gallery);
  gboolean waits = self->chosen == NULL;

  if (self->variants->len - self->n_built_in > AT_A_TIME)
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), NULL);

      dcb_widget_set_label (entry, _ ("Search Your Variants"));
      g_signal_connect_object (entry, "search-changed", G_CALLBACK (show_own), self, G_CONNECT_SWAPPED);
      adw_bin_set_child (self->search_place, entry);
    }
  if (waits)
    self->chosen = find_named (self, self->wanted_name);
  show_own (self);
  /* Last, since it may start the game. */
  if (waits && self->chosen != NULL)
    g_signal_emit (self, chosen_signal, 0);
  else if (waits)
    choose (self, self->variants->pdata[0]);
}

/* One of the user's is left out if it is the given one, which is there already. */
static char *
name_choice (const DcbVariant *variant, gconstpointer given)
{
  return given != NULL && dcb_variant_equal (variant, given) ? NULL : g_strdup (variant->name);
}

static gboolean
is_built_in (const DcbVariant *variant)
{
  g_autoptr (DcbVariant) namesake = dcb_variant_built_in (variant->name);

  return namesake != NULL && g_str_equal (namesake->name, variant->name) && dcb_variant_same_rules (namesake, variant);
}

void
dcb_variant_gallery_open (DcbVariantGallery *self, const DcbVariant *given, const char *name)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->wanted_name = g_strdup (given != NULL ? given->name : name);
  self->given = given != NULL && !is_built_in (given) ? dcb_variant_copy (given) : NULL;
  dcb_offer_variants (GTK_WIDGET (self),
                      &(DcbVariantOffer){ self->variants, names, name_choice, self->given, on_own_read });
  self->n_built_in = self->variants->len;
  for (guint i = 0; i < self->n_built_in; i++)
    add_tile (self, self->built_in, self->variants->pdata[i]);
  if (self->given != NULL)
    {
      g_ptr_array_add (self->variants, dcb_variant_copy (self->given));
      show_own (self);
      choose (self, self->variants->pdata[self->n_built_in]);
    }
  else if (*self->wanted_name == '\0' || find_named (self, self->wanted_name) != NULL)
    dcb_variant_gallery_choose (self, self->wanted_name);
}

/* Leaves one tile of the shelf for Tab to stop at: the one with the focus, or the chosen one, or the first. */
static void
limit_stops (DcbVariantGallery *self, GtkWidget *shelf, gboolean limited)
{
  GtkWidget *stop = gtk_widget_get_focus_child (shelf), *chosen = dcb_variant_gallery_get_chosen_tile (self);

  if (stop == NULL)
    stop = chosen != NULL && gtk_widget_get_parent (chosen) == shelf ? chosen : gtk_widget_get_first_child (shelf);
  for (GtkWidget *tile = gtk_widget_get_first_child (shelf); tile != NULL; tile = gtk_widget_get_next_sibling (tile))
    gtk_widget_set_can_focus (tile, !limited || tile == stop);
}

static gboolean
dcb_variant_gallery_focus (GtkWidget *widget, GtkDirectionType direction)
{
  DcbVariantGallery *self = DCB_VARIANT_GALLERY (widget);
  gboolean tabs = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean moved;

  limit_stops (self, self->built_in, tabs);
  limit_stops (self, self->own, tabs);
  moved = GTK_WIDGET_CLASS (dcb_variant_gallery_parent_class)->focus (widget, direction);
  limit_stops (self, self->built_in, FALSE);
  limit_stops (self, self->own, FALSE);
  return moved;
}

static void
dcb_variant_gallery_finalize (GObject *object)
{
  DcbVariantGallery *self = DCB_VARIANT_GALLERY (object);

  g_ptr_array_unref (self->variants);
  g_ptr_array_unref (self->unshown);
  dcb_variant_free (self->given);
  g_free (self->wanted_name);
  G_OBJECT_CLASS (dcb_variant_gallery_parent_class)->finalize (object);
}

static void
dcb_variant_gallery_class_init (DcbVariantGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_variant_gallery_finalize;
  widget_class->focus = dcb_variant_gallery_focus;
  chosen_signal =
      g_signal_new ("chosen", DCB_TYPE_VARIANT_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DCB_TYPE_TILE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-variant-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, built_in);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, own_area);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, own);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, no_match);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, search_place);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantGallery, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
dcb_variant_gallery_init (DcbVariantGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
  self->unshown = g_ptr_array_new ();
}
