/* alloca() for the body of a @try, whose frame ends before its function does. */
#include "runtime/base/log.h"

#include <stdlib.h>

/* Each block starts with a link to the one before it. */
void *isacc_alloca(void **blocks, unsigned long size, unsigned long alignment)
{
    size_t total;
    if (__builtin_add_overflow(size, sizeof *blocks + alignment, &total))
        total = SIZE_MAX;
    void **block = must_have(malloc(total));
    *block = *blocks;
    *blocks = block;
    return (void *)round_up((uintptr_t)(block + 1), alignment);
}

void isacc_free_alloca(void **blocks)
{
    while (*blocks) {
        void **block = *blocks;
        *blocks = *block;
        free(block);
    }
}
