<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dcb/review">
    <file>dcb-analysis-runner.ui</file>
    <file>dcb-review-advice.ui</file>
    <file>dcb-review-analysis.ui</file>
    <file>dcb-review-board.ui</file>
    <file>dcb-review-chapters.ui</file>
    <file>dcb-review-corrector.ui</file>
    <file>dcb-review-header.ui</file>
    <file>dcb-review-notes.ui</file>
    <file>dcb-review-page.ui</file>
    <file>dcb-review-retry.ui</file>
    <file>dcb-review-seats.ui</file>
    <file>dcb-review-stepper.ui</file>
    <file>dcb-review-verdict.ui</file>
    <file>dcb-share-button.ui</file>
    <file>review.css</file>
  </gresource>
</gresources>
