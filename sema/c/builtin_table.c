/* Looks builtin functions up, and works out those on integers. */
#include <string.h>

#include "sema/c/builtins.h"
#include "support/text.h"

static const Builtin builtins[] = {
#define BUILTIN(name, signature, treatment) {#name, signature, BUILTIN_##treatment},
#define GCC_BUILTIN BUILTIN
#include "sema/c/builtins.def"
};

const Builtin *builtin_find(const char *name)
{
    for (size_t index = 0; index < sizeof builtins / sizeof *builtins; index++) {
        if (strcmp(builtins[index].name, name) == 0)
            return &builtins[index];
    }
    return NULL;
}

const char *builtin_stem(const char *name)
{
    static const char *const prefixes[] = {"__builtin_", "__atomic_", "__sync_", "__c11_atomic_"};
    for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++) {
        if (string_starts(name, prefixes[index]))
            return name + strlen(prefixes[index]);
    }
    return NULL;
}

const Builtin *builtin_called(const Expression *call)
{
    const Expression *callee = call->left;
    if (callee->kind != EXPRESSION_NAME || callee->symbol != NULL)
        return NULL;
    bool has_vector =
        call->arguments.count > 0 && call->arguments.items[0]->type->kind == TYPE_VECTOR;
    bool is_in_header = callee->location.line != NULL && callee->location.line->in_system_header;
    return has_vector && is_in_header ? NULL : builtin_find(callee->name);
}

static uint64_t reversed(uint64_t bits, int width)
{
    uint64_t result = 0;
    for (int index = 0; index < width; index++)
        result = result << 1 | (bits >> index & 1);
    return result;
}

static uint64_t rotated_left(uint64_t bits, uint64_t count, int width)
{
    count %= (unsigned)width;
    return count == 0 ? bits : bits << count | bits >> (width - count);
}

/* -1 for another builtin, or where the count is undefined. */
static int count_bits(const char *stem, uint64_t bits, int width)
{
    if (string_starts(stem, "popcount"))
        return __builtin_popcountll(bits);
    if (string_starts(stem, "parity"))
        return __builtin_parityll(bits);
    if (string_starts(stem, "ffs"))
        return __builtin_ffsll((long long)bits);
    if (string_starts(stem, "clrsb"))
        return __builtin_clrsbll((long long)(bits << (64 - width)) >> (64 - width)) - (64 - width);
    if (bits != 0 && string_starts(stem, "ctz"))
        return __builtin_ctzll(bits);
    return bits != 0 && string_starts(stem, "clz") ? __builtin_clzll(bits) - (64 - width) : -1;
}

bool builtin_compute(const char *stem, const uint64_t arguments[2], int width, uint64_t *result)
{
    uint64_t bits = arguments[0] & UINT64_MAX >> (64 - width);
    uint64_t second = arguments[1];
    if (string_starts(stem, "bswap"))
        *result = __builtin_bswap64(bits) >> (64 - width);
    else if (string_starts(stem, "bitreverse"))
        *result = reversed(bits, width);
    else if (string_starts(stem, "rotate"))
        *result = rotated_left(bits, string_starts(stem, "rotateleft") ? second : -second, width);
    else if (string_starts(stem, "align_"))
        *result = (bits + (strcmp(stem, "align_up") == 0 ? second - 1 : 0)) & -second;
    else if (strcmp(stem, "is_aligned") == 0)
        *result = (bits & (second - 1)) == 0;
    else if (strcmp(stem + strspn(stem, "l"), "abs") == 0)
        *result = (int64_t)arguments[0] < 0 ? -arguments[0] : arguments[0];
    else if (bits == 0 && (strcmp(stem, "clzg") == 0 || strcmp(stem, "ctzg") == 0))
        *result = second;
    else if (count_bits(stem, bits, width) >= 0)
        *result = (uint64_t)count_bits(stem, bits, width);
    else
        return false;
    return true;
}
