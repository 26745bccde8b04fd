/* Not for clang-tidy, which must see that each file includes what it needs. */
#ifndef __clang__
#include <adwaita.h>
#endif
