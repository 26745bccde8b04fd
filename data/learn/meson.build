learn_resources = gnome.compile_resources('dcb-learn-resources', 'learn.gresource.xml', c_name: 'dcb_learn')
