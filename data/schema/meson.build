install_data('dcb.rng', install_dir: get_option('datadir') / meson.project_name())
