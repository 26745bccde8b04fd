subdir('variants')
subdir('schema')
