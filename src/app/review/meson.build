app_sources += files(
  'dcb-collection-page.c',
  'dcb-comment-view.c',
  'dcb-form.c',
  'dcb-game-forms.c',
  'dcb-move-tree.c',
  'dcb-review-actions.c',
  'dcb-review-analysis.c',
  'dcb-review-charts.c',
  'dcb-review-files.c',
  'dcb-review-page.c',
  'dcb-review-refresh.c',
  'dcb-review-retry.c',
)
app_resources += gnome.compile_resources('dcb-review-resources', 'review.gresource.xml', c_name: 'dcb_review')
