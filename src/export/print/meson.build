export_sources += files('dcb-print.c')
export_folders += 'print'
