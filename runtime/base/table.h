/* The runtime's one hash table, keyed by address or by name. A zeroed table is empty. Values are
 * never NULL, keys may be. It takes no lock. */
#ifndef RUNTIME_BASE_TABLE_H
#define RUNTIME_BASE_TABLE_H

#include "runtime/base/api.h"

struct table_slot {
    const void *key;
    void *value;
};

struct table {
    struct table_slot *slots;
    uint32_t capacity; /* 0 or a power of two. */
    uint32_t count;
};

/* Visits the slots in use. The table must not change meanwhile. */
#define for_each_slot(slot, table)                                                                 \
    for (struct table_slot *slot = table_next(table, NULL); slot; slot = table_next(table, slot))

void *table_find(const struct table *table, const void *key);
/* Where the key's value is kept. If that is NULL the key is new, and the caller must fill it in. */
void **table_place(struct table *table, const void *key);
/* Returns the value that the key had. */
void *table_remove(struct table *table, const void *key);
void table_clear(struct table *table);
struct table_slot *table_next(const struct table *table, struct table_slot *previous);

/* Holds things that know their own names. A slot's key is the hash of the name. */
struct name_table {
    struct table table;
    const char *(*name_of)(void *value);
};

void *name_table_find(const struct name_table *names, const char *name);
void **name_table_place(struct name_table *names, const char *name);
void name_table_remove(struct name_table *names, const char *name);

#endif
