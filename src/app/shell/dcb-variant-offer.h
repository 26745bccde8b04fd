/* Fills a drop-down's model with variants to choose from, without waiting for the disk. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-variant.h"

/* What the choice is called, or NULL to leave the variant out. It may run on any thread. */
typedef char *(*DcbChoiceNamer) (const DcbVariant *variant, gconstpointer data);

typedef struct
{
  GPtrArray *variants;  /* gets each DcbVariant, to free */
  GtkStringList *names; /* gets its name */
  DcbChoiceNamer name;
  gconstpointer data;                   /* must not change for as long as the owner lives */
  void (*completed) (GtkWidget *owner); /* may be NULL; not called once the owner has left its window */
} DcbVariantOffer;

/* Appends the built-in variants at once, and the user's when they have been read. */
void dcb_offer_variants (GtkWidget *owner, const DcbVariantOffer *offer);
