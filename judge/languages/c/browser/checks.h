/* Included before a sanitized build, whose source marks.ts has marked. It lets a fault be traced to its line. */
#include "gajichigi.h"

#ifdef __cplusplus
extern "C" int gajichigi_line;
extern "C" int gajichigi_enter_at(int, int);
extern "C" [[noreturn]] void gajichigi_container_fault(const char *);

/* It is a constant where it has to be, as in the size of an array. */
constexpr int gajichigi_mark(int line) { return __builtin_is_constant_evaluated() ? 0 : gajichigi_line = line; }

/* Turns on libc++'s checks of every container, with our handler in place of its own. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) gajichigi_container_fault(message)
#else
int gajichigi_enter_at(int, int);
#endif

#undef GAJICHIGI_COUNT
#define GAJICHIGI_COUNT(id) \
  int gajichigi_call __attribute__((cleanup(gajichigi_leave))) = gajichigi_enter_at(id, __LINE__);
