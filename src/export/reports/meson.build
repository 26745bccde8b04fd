export_sources += files(
  'dcb-csv.c',
  'dcb-lab-charts.c',
  'dcb-report-assessment.c',
  'dcb-report-balance.c',
  'dcb-report-data.c',
  'dcb-report-html.c',
  'dcb-report-parts.c',
  'dcb-report-sweep.c',
  'dcb-report-tuning.c',
  'dcb-sweep-chart.c',
)
export_folders += 'reports'
