/* Reads the tables of exception handling. The Linux Standard Base describes their encodings, under
 * "DWARF Exception Header Encoding" and "Exception Frames". */
#include "runtime/exceptions/catch_table.h"

#include <string.h>

enum {
    FORMAT_MASK = 0x0f,
    FORMAT_POINTER = 0x00,
    FORMAT_UNSIGNED_LEB128 = 0x01,
    FORMAT_UNSIGNED_4 = 0x03,
    FORMAT_UNSIGNED_8 = 0x04,
    FORMAT_SIGNED_4 = 0x0b,
    FORMAT_SIGNED_8 = 0x0c,
    BASE_MASK = 0x70,
    BASE_PLACE = 0x10,
    ENCODING_INDIRECT = 0x80,
    ENCODING_OMITTED = 0xff,
};

/* ---- Numbers ---- */

static uintptr_t read_leb128(const uint8_t **cursor, bool is_signed)
{
    uintptr_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = *(*cursor)++;
        value |= (uintptr_t)(byte & 0x7f) << shift;
        shift += 7;
    } while (byte & 0x80);
    return is_signed && (byte & 0x40) && shift < 64 ? value | ~(uintptr_t)0 << shift : value;
}

static size_t size_of_format(uint8_t encoding)
{
    switch (encoding & FORMAT_MASK) {
    case FORMAT_UNSIGNED_4:
    case FORMAT_SIGNED_4:
        return 4;
    case FORMAT_POINTER:
    case FORMAT_UNSIGNED_8:
    case FORMAT_SIGNED_8:
        return 8;
    default:
        fatal("a table of exception handlers has the unsupported encoding %#x", encoding);
    }
}

static uintptr_t read_number(const uint8_t **cursor, uint8_t encoding)
{
    if ((encoding & FORMAT_MASK) == FORMAT_UNSIGNED_LEB128)
        return read_leb128(cursor, false);
    uint64_t value = 0;
    memcpy(&value, *cursor, size_of_format(encoding));
    *cursor += size_of_format(encoding);
    return (encoding & FORMAT_MASK) == FORMAT_SIGNED_4 ? (uintptr_t)(int32_t)value : value;
}

static uintptr_t read_address(const uint8_t **cursor, uint8_t encoding)
{
    uintptr_t place = (uintptr_t)*cursor;
    uintptr_t value = read_number(cursor, encoding);
    if (!value)
        return 0;
    if ((encoding & BASE_MASK) == BASE_PLACE)
        value += place;
    else if (encoding & BASE_MASK)
        fatal("a table of exception handlers has the unsupported encoding %#x", encoding);
    return encoding & ENCODING_INDIRECT ? *(const uintptr_t *)value : value;
}

/* ---- Call sites and actions ---- */

/* An address within the call, which the return address may not be. */
static uintptr_t address_of_call(unwind_context_t *frame)
{
    int is_before_instruction = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_before_instruction);
    return is_before_instruction ? address : address - 1;
}

struct call_site call_site_of(unwind_context_t *frame)
{
    struct call_site site = {0};
    const uint8_t *cursor = _Unwind_GetLanguageSpecificData(frame);
    if (!cursor)
        return site;
    uintptr_t function = _Unwind_GetRegionStart(frame);
    uint8_t encoding = *cursor++;
    uintptr_t pads = encoding == ENCODING_OMITTED ? function : read_address(&cursor, encoding);
    site.type_encoding = *cursor++;
    if (site.type_encoding != ENCODING_OMITTED) {
        uintptr_t distance = read_leb128(&cursor, false);
        site.types_end = cursor + distance;
    }
    encoding = *cursor++;
    uintptr_t sites_size = read_leb128(&cursor, false);
    const uint8_t *actions = cursor + sites_size;

    uintptr_t call = address_of_call(frame) - function;
    while (cursor < actions) {
        uintptr_t start = read_number(&cursor, encoding);
        uintptr_t length = read_number(&cursor, encoding);
        uintptr_t pad = read_number(&cursor, encoding);
        uintptr_t action = read_leb128(&cursor, false);
        if (call - start < length) {
            site.landing_pad = pad ? pads + pad : 0;
            site.action = pad && action ? actions + action - 1 : NULL;
            return site;
        }
    }
    site.must_not_throw = true;
    return site;
}

struct action action_at(const struct call_site *site, const uint8_t *place)
{
    struct action action = {.selector = (intptr_t)read_leb128(&place, true)};
    const uint8_t *link = place;
    intptr_t distance = (intptr_t)read_leb128(&place, true);
    action.next = distance ? link + distance : NULL;
    if (action.selector > 0) {
        const uint8_t *entry =
            site->types_end - action.selector * size_of_format(site->type_encoding);
        action.type = (const void *)read_address(&entry, site->type_encoding);
    }
    return action;
}

/* ---- Frame descriptions ---- */

/* The unwinder's own search. bases is a struct of three pointers, which it fills in. */
OBJC_VISIBLE const uint8_t *_Unwind_Find_FDE(uintptr_t address, void *bases);

/* A description starts with its length and the distance back to its common entry. That has a
 * length, an ID and a version, and then letters that announce its later fields. */
personality_t *personality_of(unwind_context_t *frame)
{
    void *bases[3];
    const uint8_t *description = _Unwind_Find_FDE(address_of_call(frame), bases);
    if (!description)
        return NULL;
    const uint8_t *cursor = description + 4;
    const char *letters =
        (const char *)description + 4 - read_number(&cursor, FORMAT_UNSIGNED_4) + 9;
    if (strncmp(letters, "zP", 2) != 0)
        return NULL;
    cursor = (const uint8_t *)letters + strlen(letters) + 1;
    /* Two alignments, the return address's register, and the size of the announced fields. */
    for (int i = 0; i < 4; i++)
        read_leb128(&cursor, false);
    uint8_t encoding = *cursor++;
    return (personality_t *)read_address(&cursor, encoding);
}
