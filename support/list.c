#include "support/list.h"

#include <string.h>

void *list_reserve(Arena *arena, void *items, unsigned count, unsigned *capacity)
{
    if (count < *capacity)
        return items;
    *capacity = count == 0 ? 2 : count * 2;
    void *larger = arena_allocate(arena, *capacity * sizeof(void *));
    return count == 0 ? larger : memcpy(larger, items, count * sizeof(void *));
}
