/* Included ahead of each file that clang-tidy reads. It runs every check over the libraries' headers too, only to
 * throw the findings away, and much of that code is five clean-up functions a type, and SIMD intrinsics. */
#pragma once

#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR

#if __has_include(<glib/gmacros.h>)
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

/* The analyzer does not follow clean-ups, so their declarations are enough. */
#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)                                                                     \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                                         \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);

#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, function)                                                                  \
  _GLIB_DEFINE_AUTOPTR_CHAINUP (Type, Type)                                                                            \
  static G_GNUC_UNUSED __typeof__ (function) *const frees_##Type = function;

#undef g_autolist
#undef g_autoslist
#undef g_autoqueue
#define g_autolist(Type) g_autoptr (GList)
#define g_autoslist(Type) g_autoptr (GSList)
#define g_autoqueue(Type) g_autoptr (GQueue)
#endif
