/* The calls whose value is known at compile time. */
#include <string.h>

#include "sema/c/builtins.h"
#include "sema/c/constant.h"

static const Characters *string_argument(const Expression *call, unsigned index, int *budget)
{
    const Expression *string = index < call->arguments.count
                                   ? constant_elements(call->arguments.items[index], budget)
                                   : NULL;
    return string != NULL && string->kind == EXPRESSION_STRING ? string->characters : NULL;
}

static uint32_t unit_at(const Characters *string, unsigned index)
{
    return index < string->count ? string->units[index] : 0;
}

/* One loop serves both: for strlen it compares the string with itself, and stops at the NUL. */
static bool string_call(const char *name, const Expression *call, uint64_t *bits, int *budget)
{
    bool measures = strcmp(name, "strlen") == 0;
    if (!measures && strcmp(name, "strcmp") != 0)
        return false;
    const Characters *left = string_argument(call, 0, budget);
    const Characters *right = measures ? left : string_argument(call, 1, budget);
    if (left == NULL || right == NULL)
        return false;
    unsigned index = 0;
    while (unit_at(left, index) != 0 && unit_at(left, index) == unit_at(right, index))
        index++;
    int order = (unit_at(left, index) > unit_at(right, index)) -
                (unit_at(left, index) < unit_at(right, index));
    *bits = measures ? index : (uint64_t)order;
    return true;
}

static bool integer_call(const Builtin *builtin, const Expression *call, uint64_t *bits,
                         int *budget)
{
    uint64_t arguments[2] = {0};
    if (call->arguments.count == 0 || call->arguments.count > 2)
        return false;
    for (unsigned index = 0; index < call->arguments.count; index++) {
        int64_t value = 0;
        if (!constant_integer_within(call->arguments.items[index], &value, budget))
            return false;
        arguments[index] = (uint64_t)value;
    }
    const char *stem = builtin_stem(builtin->name);
    Type *operand = stem[strlen(stem) - 1] == 'l' ? type_scalar(SCALAR_LONG) : call->type;
    if (builtin->treatment == BUILTIN_LOWERED)
        operand = call->arguments.items[0]->type;
    return type_size(operand) <= 8 &&
           builtin_compute(stem, arguments, (int)type_size(operand) * 8, bits);
}

bool constant_call(const Expression *call, uint64_t *bits, int *budget)
{
    if (!type_is_integer(call->type) || call->left->kind != EXPRESSION_NAME)
        return false;
    const Symbol *symbol = call->left->symbol;
    if (symbol != NULL)
        return symbol->kind == SYMBOL_FUNCTION && !symbol->is_internal && --*budget >= 0 &&
               string_call(symbol->word.name, call, bits, budget);
    const Builtin *builtin = builtin_called(call);
    return builtin != NULL && (string_call(builtin_stem(builtin->name), call, bits, budget) ||
                               integer_call(builtin, call, bits, budget));
}
