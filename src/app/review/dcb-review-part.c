#include "dcb-review-part.h"

typedef struct
{
  const DcbReview *review;
  int refreshing;
} DcbReviewPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbReviewPart, dcb_review_part, ADW_TYPE_BIN)

#define PRIVATE(self) ((DcbReviewPartPrivate *) dcb_review_part_get_instance_private (self))

void
dcb_review_part_refresh (DcbReviewPart *self, DcbStudyChange change)
{
  PRIVATE (self)->refreshing++;
  if (DCB_REVIEW_PART_GET_CLASS (self)->refresh != NULL)
    DCB_REVIEW_PART_GET_CLASS (self)->refresh (self, change);
  PRIVATE (self)->refreshing--;
}

void
dcb_review_part_attach (DcbReviewPart *self, const DcbReview *review)
{
  DcbReviewPartClass *klass = DCB_REVIEW_PART_GET_CLASS (self);

  PRIVATE (self)->review = review;
  if (klass->actions != NULL)
    dcb_page_add_actions (review->page, G_OBJECT (self), klass->actions);
  if (klass->attach != NULL)
    klass->attach (self, review);
  g_signal_connect_object (review->study, "changed", G_CALLBACK (dcb_review_part_refresh), self, G_CONNECT_SWAPPED);
  dcb_review_part_refresh (self, DCB_STUDY_UPDATED);
}

void
dcb_review_part_pause (DcbReviewPart *self)
{
  if (DCB_REVIEW_PART_GET_CLASS (self)->pause != NULL)
    DCB_REVIEW_PART_GET_CLASS (self)->pause (self);
}

const DcbReview *
dcb_review_part_get_review (DcbReviewPart *self)
{
  return PRIVATE (self)->review;
}

gboolean
dcb_review_part_is_refreshing (DcbReviewPart *self)
{
  return PRIVATE (self)->refreshing > 0 || PRIVATE (self)->review == NULL;
}

static void
dcb_review_part_class_init (DcbReviewPartClass *klass)
{
}

static void
dcb_review_part_init (DcbReviewPart *self)
{
}
