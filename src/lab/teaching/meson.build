lab_sources += files('dcb-exercise.c', 'dcb-syllabus.c')
lab_sources += learn_resources
