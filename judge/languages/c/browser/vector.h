/* Wraps libc++'s <__vector/vector.h>. WebAssembly lets a program use a stray or null pointer, where a judge's machine
   would crash. So this makes a vector fail in the two cases that do crash there: it has no memory at all, or the element
   past its end would own memory, as a row of a vector of vectors does. Going a little past the end of a vector of
   numbers is left alone, because on a judge that usually passes. */
#if defined(GAJICHIGI_VECTOR) || _LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_FAST
#include_next <__vector/vector.h>
#else
#define GAJICHIGI_VECTOR

/* These use the same check, and must not get ours. */
#include <__assert>
#include <__iterator/bounded_iter.h>
#include <__memory/unique_ptr.h>
#include <__split_buffer>

extern "C" [[noreturn]] void gajichigi_container_fault(const char *);

#pragma push_macro("_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS")
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(holds, message) \
  ((__is_trivially_destructible(value_type) && __begin_) || (holds) ? (void)0 : gajichigi_container_fault(message))
#include_next <__vector/vector.h>
#pragma pop_macro("_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS")
#endif
