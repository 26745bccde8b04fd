draw_room = declare_dependency(include_directories: '.', dependencies: [rules_room, pangocairo])
