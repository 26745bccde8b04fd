export_sources += files(
  'dcb-lab-charts.c',
  'dcb-report-data.c',
  'dcb-report-html.c',
  'dcb-report.c',
)
export_folders += 'reports'
