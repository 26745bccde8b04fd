review_uses = [table_room, analysis_room, sharing_room]
review_library = static_library('dcb-review',
  'dcb-analysis-runner.c',
  'dcb-comment-view.c',
  'dcb-game-forms.c',
  'dcb-move-tree.c',
  'dcb-review-advice.c',
  'dcb-review-analysis.c',
  'dcb-review-board.c',
  'dcb-review-header.c',
  'dcb-review-layout.c',
  'dcb-review-notes.c',
  'dcb-review-page.c',
  'dcb-review-part.c',
  'dcb-review-retry.c',
  'dcb-review-seats.c',
  'dcb-review-stepper.c',
  'dcb-review-words.c',
  'dcb-share-button.c',
  dependencies: review_uses,
)
review_room = declare_dependency(link_with: review_library, include_directories: '.', dependencies: review_uses)
app_resources += gnome.compile_resources('dcb-review-resources', 'review.gresource.xml', c_name: 'dcb_review')
