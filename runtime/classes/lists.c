/* The list of lists behind rw's methods, properties and protocols, and the method lists in it. */
#include "runtime/classes/lists.h"

#include "runtime/base/log.h"
#include "runtime/classes/selector.h"

#include <stdlib.h>
#include <string.h>

/* ---- Lists of lists ----
 *
 * An array sits at the end of a block with room for the next power of two, and grows towards the
 * front: its header steps back by one word for each new list. */

static size_t spare_words(uint32_t count)
{
    return (1UL << (32 - __builtin_clz(count - 1))) - count;
}

void list_array_clear(list_array_t *array)
{
    uint32_t count = isacc_list_count(*array);
    if (count > 1)
        free(list_array_begin(array) - 1 - spare_words(count));
    array->list = NULL;
}

void list_array_prepend(list_array_t *array, void *list)
{
    if (!list)
        return;
    uint32_t count = isacc_list_count(*array);
    if (count == 0) {
        array->list = list;
        return;
    }
    void **lists = list_array_begin(array);
    if ((count & (count - 1)) == 0) {
        void **block = allocate((1 + 2 * (size_t)count) * sizeof *block);
        lists = memcpy(block + 1 + count, lists, count * sizeof *lists);
        list_array_clear(array);
    }
    lists[-2] = NULL;
    array_t *grown = (array_t *)(lists - 2);
    grown->count = count + 1;
    grown->lists[0] = list;
    array->arrayAndFlag = (uintptr_t)grown + 1;
}

/* ---- Method lists ---- */

enum { FIXED_UP = 3, LONGEST_INSERTION_SORT = 32 };

static void insertion_sort(method_t *methods, size_t count)
{
    for (size_t sorted = 1; sorted < count; sorted++) {
        method_t moving = methods[sorted];
        size_t i = sorted;
        for (; i > 0 && (uintptr_t)methods[i - 1].name > (uintptr_t)moving.name; i--)
            methods[i] = methods[i - 1];
        methods[i] = moving;
    }
}

/* A merge sort, because the first of two equal names must stay first and qsort is not stable. */
static void sort(method_t *methods, size_t count)
{
    if (count <= LONGEST_INSERTION_SORT) {
        insertion_sort(methods, count);
        return;
    }
    size_t half = count / 2;
    sort(methods, half);
    sort(methods + half, count - half);
    method_t *front = memcpy(allocate(half * sizeof *front), methods, half * sizeof *front);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        bool takes_right =
            right < count && (uintptr_t)methods[right].name < (uintptr_t)front[left].name;
        methods[out] = takes_right ? methods[right++] : front[left++];
    }
    free(front);
}

void method_list_fix_up(method_list_t *list)
{
    if ((list->entsizeAndFlags & FIXED_UP) == FIXED_UP)
        return;
    selectors_unique(list->entries, list->count, sizeof(method_t));
    sort(list->entries, list->count);
    list->entsizeAndFlags |= FIXED_UP;
}

method_t *method_list_find(method_list_t *list, SEL selector)
{
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((uintptr_t)list->entries[middle].name < (uintptr_t)selector)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_found = low < list->count && (SEL)list->entries[low].name == selector;
    return is_found ? &list->entries[low] : NULL;
}

method_t *method_list_find_name(method_list_t *list, const char *name)
{
    for_each_entry (method, list)
        if (strcmp(method->name, name) == 0)
            return method;
    return NULL;
}
