i18n.gettext(meson.project_name(), preset: 'glib', args: '--add-location=file', data_dirs: '../data/schema')
