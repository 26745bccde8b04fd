book_uses = [sharing_room, teaching_room]
book_library = static_library('dcb-book',
  'dcb-book-forms.c',
  'dcb-book-intake.c',
  'dcb-book-page.c',
  'dcb-chapter-row.c',
  dependencies: book_uses,
)
book_room = declare_dependency(link_with: book_library, include_directories: '.', dependencies: book_uses)
app_resources += gnome.compile_resources('dcb-book-resources', 'book.gresource.xml', c_name: 'dcb_book')
