/* The sizes of heap blocks, under the names that macOS gives them. */
#ifndef _MALLOC_MALLOC_H_
#define _MALLOC_MALLOC_H_

#include <objc/objc-api.h>
#include <stddef.h>
#include <stdlib.h>

/* For an object, its size rounded up to 16, as on macOS; for another heap block, its usable size.
 * NULL, tagged pointers, static data and this thread's stack give 0. */
OBJC_EXPORT size_t malloc_size(const void *pointer);
/* What an object of this size occupies. */
OBJC_EXPORT size_t malloc_good_size(size_t size);

#endif
