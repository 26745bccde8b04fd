project('dots-cards-boxes', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'io.github.dotscardsboxes.DotsCardsBoxes'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0', version: '>= 2.74')
libxml = dependency('libxml-2.0', version: '>= 2.9.14', include_type: 'system')
json_glib = dependency('json-glib-1.0')
pangocairo = dependency('pangocairo')
gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')
maths = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DDCB_APPLICATION_ID="@0@"'.format(application_id),
  '-DDCB_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  # Callbacks take what their signal gives, and tables leave trailing members zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wformat-security',
  language: 'c',
)

if get_option('b_sanitize') != 'none'
  add_project_arguments('-DDCB_SANITIZED', language: 'c')
endif

if get_option('precompile') and cc.get_id() == 'gcc'
  subdir('.ci/precompiled')
endif

subdir('data')
subdir('po')
subdir('src')

# Declared here so that both programs land at the top of the build folder.
cli = executable('dcb-cli', cli_sources, dependencies: cli_dependencies, install: true)

application = executable('dots-cards-boxes', 'src/app/main.c', app_sources, app_resources, dependencies: app_dependencies,
  install: true)

subdir('help')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
