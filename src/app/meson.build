subdir('widgets')
