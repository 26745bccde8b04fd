app_sources += files('dcb-exercise-page.c', 'dcb-learn-page.c')
app_resources += gnome.compile_resources('dcb-learn-ui-resources', 'learn.gresource.xml', c_name: 'dcb_learn_ui')
