/* Growing arrays of pointers, in an arena. A list starts as {0}. */
#ifndef SUPPORT_LIST_H
#define SUPPORT_LIST_H

#include "support/arena.h"

#define ListOf(Element)                                                                            \
    struct {                                                                                       \
        Element **items;                                                                           \
        unsigned count;                                                                            \
        unsigned capacity;                                                                         \
    }

/* The items again, with room for one more than count. */
void *list_reserve(Arena *arena, void *items, unsigned count, unsigned *capacity)
    __attribute__((returns_nonnull));

#define list_add(arena, list, item)                                                                \
    do {                                                                                           \
        __typeof__(*(list)->items) added_ = (item);                                                \
        (list)->items = list_reserve(arena, (list)->items, (list)->count, &(list)->capacity);      \
        (list)->items[(list)->count++] = added_;                                                   \
    } while (0)

/* Declares item and visits the elements that the list has now. It names list more than once. */
#define for_each(item, list)                                                                       \
    for (__typeof__(**(list).items) *item = NULL, **item##_next_ = (list).items,                   \
                                    **item##_end_ = list_end(list);                                \
         item##_next_ != item##_end_ && ((item) = *item##_next_, 1); item##_next_++)

#define list_end(list) ((list).count > 0 ? (list).items + (list).count : (list).items)
#define list_last(list) ((list).items[(list).count - 1])

#endif
