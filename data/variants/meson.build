variant_resources = gnome.compile_resources('dcb-variant-resources', 'variants.gresource.xml', c_name: 'dcb_variant')
