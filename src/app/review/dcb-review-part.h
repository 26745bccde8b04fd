/* A part of the review page. It has its own state and actions, observes the study, and knows no other part. */
#pragma once

#include "dcb-actions.h"
#include "dcb-move-input.h"
#include "dcb-study.h"

/* What all the parts of one page share. The input has the study's view and players by the time a part is refreshed. */
typedef struct
{
  DcbPage *page;
  DcbStudy *study;
  DcbMoveInput *input;
} DcbReview;

#define DCB_TYPE_REVIEW_PART (dcb_review_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbReviewPart, dcb_review_part, DCB, REVIEW_PART, AdwBin)

/* Every member may be NULL. */
struct _DcbReviewPartClass
{
  AdwBinClass parent_class;

  const DcbAction *actions;

  /* Once, after its actions have been added. */
  void (*attach) (DcbReviewPart *part, const DcbReview *review);

  /* Also while the page is covered: a part must never keep a node that has gone, or a hand that has closed. */
  void (*refresh) (DcbReviewPart *part, DcbStudyChange change);

  /* The page is covered or closing: stop whatever runs by itself. */
  void (*pause) (DcbReviewPart *part);
};

/* The review must last as long as the part. */
void dcb_review_part_attach (DcbReviewPart *self, const DcbReview *review);
void dcb_review_part_refresh (DcbReviewPart *self, DcbStudyChange change);
void dcb_review_part_pause (DcbReviewPart *self);

const DcbReview *dcb_review_part_get_review (DcbReviewPart *self);

/* Whether the part itself is setting its controls, whose signals are then not the user's doing. */
gboolean dcb_review_part_is_refreshing (DcbReviewPart *self);

#define DCB_REVIEW_OF(part) dcb_review_part_get_review (DCB_REVIEW_PART (part))
#define DCB_STUDY_OF(part) (DCB_REVIEW_OF (part)->study)
#define DCB_PAGE_OF(part) (DCB_REVIEW_OF (part)->page)
#define DCB_VIEW_OF(part) dcb_move_input_get_view (DCB_REVIEW_OF (part)->input)
#define DCB_PLAYERS_OF(part) dcb_move_input_get_players (DCB_REVIEW_OF (part)->input)
