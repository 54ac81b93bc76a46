/* C23 adds nullptr_t and unreachable. The C library includes this header for single types too. */
#if defined(__need_size_t) || defined(__need_wchar_t) || defined(__need_wint_t) ||                 \
    defined(__need_ptrdiff_t) || defined(__need_NULL)
#include_next <stddef.h>
#else
#include_next <stddef.h>
#ifndef unreachable
#define unreachable() __builtin_unreachable()
typedef __typeof__(nullptr) nullptr_t;
#endif
#endif
