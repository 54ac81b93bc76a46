/* C23's va_start needs only the list. */
#include_next <stdarg.h>

#ifdef va_start
#undef va_start
#define va_start(list, ...) __builtin_va_start(list, 0)
#endif
