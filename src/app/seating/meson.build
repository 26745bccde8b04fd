seating_uses = [work_room, draw_room]
seating_library = static_library('dcb-seating',
  'dcb-roster.c',
  'dcb-seating.c',
  'dcb-seat-terms.c',
  dependencies: seating_uses,
)
seating_room = declare_dependency(link_with: seating_library, include_directories: '.', dependencies: seating_uses)
