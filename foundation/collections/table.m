/* An object is released only once the table is whole again, since its -dealloc may look. */
#import "collections/table.h"

enum { SMALLEST_CAPACITY = 4, LARGEST_CAPACITY = 1 << 30 };

static NSUInteger slot_mask(const Table *table)
{
    return 2UL * table->capacity - 1;
}

/* Multiplying by 2^64 over the golden ratio spreads any pattern of hashes over the high bits. */
static NSUInteger home_slot(const Table *table, NSUInteger hash)
{
    return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15UL >> __builtin_clzl(slot_mask(table));
}

Entry *table_find(const Table *table, id key, NSUInteger hash)
{
    if (table->count == 0)
        return NULL;
    for (NSUInteger slot = home_slot(table, hash); table->slots[slot];
         slot = (slot + 1) & slot_mask(table)) {
        Entry *entry = &table->entries[table->slots[slot] - 1];
        if (entry->key == key || (entry->hash == hash && [entry->key isEqual:key]))
            return entry;
    }
    return NULL;
}

static void append(Table *table, Entry entry)
{
    NSUInteger slot = home_slot(table, entry.hash);
    while (table->slots[slot])
        slot = (slot + 1) & slot_mask(table);
    table->entries[table->used++] = entry;
    table->slots[slot] = table->used;
}

/* Drops the removed entries, and leaves room for at least as many again as remain. */
static void rebuild(Table *table)
{
    NSUInteger capacity = MAX(table->capacity, (uint32_t)SMALLEST_CAPACITY);
    if (capacity < 2UL * table->count)
        capacity *= 2;
    if (capacity > LARGEST_CAPACITY)
        raise_exception(NSMallocException, @"*** a table cannot grow beyond %u entries",
                        table->count);
    table->entries = memory_resize(table->entries, capacity, sizeof *table->entries);
    table->slots = memory_resize(table->slots, 2 * capacity, sizeof *table->slots);
    memset(table->slots, 0, 2 * capacity * sizeof *table->slots);
    uint32_t used = table->used;
    table->capacity = (uint32_t)capacity;
    table->used = 0;
    for (uint32_t i = table->first; i < used; i++)
        if (table->entries[i].key)
            append(table, table->entries[i]);
    table->first = 0;
}

void table_add(Table *table, id key, id value, NSUInteger hash)
{
    if (table->used == table->capacity)
        rebuild(table);
    append(table, (Entry){key, value, hash});
    table->count++;
    table->mutations++;
}

void table_set_value(Table *table, Entry *entry, id value)
{
    id old = entry->value;
    entry->value = value;
    table->mutations++;
    [old release];
}

/* Empties a slot, and moves back into the gap each later one that could no longer be reached. */
static void free_slot(Table *table, NSUInteger gap)
{
    NSUInteger mask = slot_mask(table);
    for (NSUInteger slot = (gap + 1) & mask; table->slots[slot]; slot = (slot + 1) & mask) {
        NSUInteger home = home_slot(table, table->entries[table->slots[slot] - 1].hash);
        if (((slot - home) & mask) >= ((slot - gap) & mask)) {
            table->slots[gap] = table->slots[slot];
            gap = slot;
        }
    }
    table->slots[gap] = 0;
}

void table_remove(Table *table, Entry *entry)
{
    Entry removed = *entry;
    NSUInteger slot = home_slot(table, entry->hash);
    while (table->slots[slot] != entry - table->entries + 1)
        slot = (slot + 1) & slot_mask(table);
    free_slot(table, slot);
    entry->key = nil;
    table->count--;
    table->mutations++;
    while (table->first < table->used && !table->entries[table->first].key)
        table->first++;
    [removed.key release];
    [removed.value release];
}

void table_clear(Table *table)
{
    Table old = *table;
    *table = (Table){.mutations = old.mutations + 1};
    for (uint32_t i = old.first; i < old.used; i++) {
        if (old.entries[i].key) {
            [old.entries[i].key release];
            [old.entries[i].value release];
        }
    }
    free(old.entries);
    free(old.slots);
}

void table_copy(Table *empty, const Table *source)
{
    for (uint32_t i = source->first; i < source->used; i++) {
        Entry entry = source->entries[i];
        if (entry.key)
            table_add(empty, [entry.key retain], [entry.value retain], entry.hash);
    }
}

NSUInteger table_enumerate(Table *table, NSFastEnumerationState *state, id *buffer,
                           NSUInteger capacity)
{
    NSUInteger count = 0;
    NSUInteger next = MAX(state->state, table->first);
    for (; next < table->used && count < capacity; next++)
        if (table->entries[next].key)
            buffer[count++] = table->entries[next].key;
    state->state = next;
    state->itemsPtr = buffer;
    state->mutationsPtr = &table->mutations;
    return count;
}
