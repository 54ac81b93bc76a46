/* The list of lists behind rw's methods, properties and protocols, and the method lists in it. */
#ifndef RUNTIME_CLASSES_LISTS_H
#define RUNTIME_CLASSES_LISTS_H

#include "runtime/base/api.h"

/* Visits the lists in search order, newest first. */
#define for_each_list(type, list, array)                                                           \
    for (type * list, **list##_place = (type **)list_array_begin(array);                           \
         list##_place != (type **)list_array_end(array) && (list = *list##_place); list##_place++)

/* Visits a method, ivar or property list, which may be NULL. */
#define for_each_entry(entry, list)                                                                \
    for (__typeof__(&(list)->entries[0]) entry = (list) ? (list)->entries : NULL;                  \
         entry && entry != (list)->entries + (list)->count; entry++)

static inline void **list_array_begin(list_array_t *array)
{
    return array->arrayAndFlag & 1 ? ((array_t *)(array->arrayAndFlag - 1))->lists : &array->list;
}

static inline void **list_array_end(list_array_t *array)
{
    return list_array_begin(array) + isacc_list_count(*array);
}

/* Takes constant time on average. A NULL list is left out. */
void list_array_prepend(list_array_t *array, void *list);
/* Leaves the lists themselves alone. */
void list_array_clear(list_array_t *array);

/* Uniques the names and sorts the entries by selector address, once. */
void method_list_fix_up(method_list_t *list);
/* The first entry for selector in a list that is fixed up, or NULL. */
method_t *method_list_find(method_list_t *list, SEL selector);
/* The same for any list, fixed up or not. */
method_t *method_list_find_name(method_list_t *list, const char *name);

#endif
