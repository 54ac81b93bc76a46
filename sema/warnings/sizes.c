/* The size of a pointer taken for that of what it points at, and indexes outside an array. */
#include <string.h>

#include "sema/warnings/topics.h"

static Type *measured_type(const Expression *measure)
{
    return measure->left != NULL ? measure->left->type : measure->type_name->type;
}

static bool is_array_parameter(const Expression *expression)
{
    const Symbol *symbol = symbol_named(expression);
    return symbol != NULL && symbol->written_type != NULL &&
           symbol->written_type->kind == TYPE_ARRAY;
}

void warn_of_sizeof(Checker *checker, const Expression *measure)
{
    if (measure->left == NULL)
        return;
    const Expression *operand = as_written(measure->left);
    if (is_array_parameter(operand)) {
        warn_at(checker, operand->location, "sizeof-array-argument",
                "sizeof on array function parameter will return size of '%s' instead of '%s'",
                describe(checker, operand->type), describe(checker, operand->symbol->written_type));
    } else if (operand->kind == EXPRESSION_BINARY && operand->operation != OPERATOR_COMMA &&
               operand->type->kind == TYPE_POINTER && operand->left->type->kind == TYPE_ARRAY) {
        warn_at(checker, operand->location, "sizeof-array-decay",
                "sizeof on pointer operation will return size of '%s' instead of '%s'",
                describe(checker, operand->type), describe(checker, operand->left->type));
    } else if ((operand->kind == EXPRESSION_ASSIGN || operand->kind == EXPRESSION_POSTFIX) &&
               !is_in_macro(checker, operand->location)) {
        warn_at(checker, operand->location, "unevaluated-expression",
                "expression with side effects has no effect in an unevaluated context");
    }
}

void warn_of_size_division(Checker *checker, const Expression *division)
{
    const Expression *whole = division->left;
    const Expression *part = division->right;
    if (whole->kind != EXPRESSION_SIZEOF || part->kind != EXPRESSION_SIZEOF || whole->left == NULL)
        return;
    Type *type = measured_type(whole);
    Type *element = measured_type(part);
    if (type->kind == TYPE_POINTER && element->kind != TYPE_POINTER &&
        type_compatible(type->base, element))
        warn_at(checker, division->location, "sizeof-pointer-div",
                "this divides the size of the pointer, not of the array");
    else if (type->kind == TYPE_ARRAY && type->base->kind != TYPE_ARRAY &&
             type_size(type->base) > 1 && type_size(type->base) != type_size(element))
        warn_at(checker, division->location, "sizeof-array-div",
                "expression does not compute the number of elements in this array; element type is "
                "'%s', not '%s'",
                describe(checker, type->base), describe(checker, element));
}

/* ---- memset and its like ---- */

static void check_measured_pointer(Checker *checker, const char *name, const Expression *pointer,
                                   const Expression *size)
{
    Type *type = as_written(pointer)->type;
    if (size->kind != EXPRESSION_SIZEOF || type->kind != TYPE_POINTER ||
        type->base->kind == TYPE_VOID)
        return;
    if ((size->left != NULL && are_same_place(size->left, pointer)) ||
        (type->base->kind == TYPE_RECORD && type_compatible(measured_type(size), type)))
        warn_at(checker, size->location, "sizeof-pointer-memaccess",
                "'%s' call operates on objects of type '%s' while the size is based on a different "
                "type '%s'",
                name, describe(checker, type->base), describe(checker, type));
}

static void check_free(Checker *checker, const Expression *call)
{
    const Expression *freed = as_written(call->arguments.items[0]);
    bool takes_address = is_operation(freed, EXPRESSION_UNARY, OPERATOR_BIT_AND);
    const Symbol *symbol = symbol_named(takes_address ? freed->left : freed);
    if (symbol != NULL && (takes_address || symbol->type->kind == TYPE_ARRAY))
        warn_at(checker, freed->location, "free-nonheap-object",
                "attempt to call free on non-heap object '%s'", symbol->word.name);
}

/* Bytes that are copied miss the retains and releases. Gives whether it warned. */
static bool check_owning_memory(Checker *checker, const Expression *call, const Expression *pointer)
{
    Type *type = value_type(checker, as_written(pointer));
    if (type->kind != TYPE_POINTER || type_is_retainable(type) ||
        !type_needs_destruction(type->base))
        return false;
    warn_if_reached(checker, pointer, pointer->location,
                    type_is_retainable(type->base) ? "arc-non-pod-memaccess"
                                                   : "nontrivial-memaccess",
                    "this '%s' call is given a pointer to '%s', which owns objects",
                    library_name(call), describe(checker, type->base));
    return true;
}

void warn_of_memory_call(Checker *checker, const Expression *call)
{
    const char *name = library_name(call);
    if (strcmp(name, "free") == 0 && call->arguments.count == 1)
        check_free(checker, call);
    if (call->arguments.count != 3 ||
        !string_matches(name, "memset memcpy memmove memcmp strncpy strncmp strncasecmp"))
        return;
    const Expression *size = as_written(call->arguments.items[2]);
    if (is_comparison(size))
        warn_at(checker, size->location, "memsize-comparison",
                "size argument in '%s' call is a comparison", name);
    bool fills = strcmp(name, "memset") == 0;
    if (string_matches(name, "memcpy memmove") &&
        !check_owning_memory(checker, call, call->arguments.items[0]))
        check_owning_memory(checker, call, call->arguments.items[1]);
    Type *filled = value_type(checker, as_written(call->arguments.items[0]));
    if (fills && filled->kind == TYPE_POINTER && filled->base->kind == TYPE_RECORD)
        check_owning_memory(checker, call, call->arguments.items[0]);
    check_measured_pointer(checker, name, call->arguments.items[0], size);
    if (!fills)
        check_measured_pointer(checker, name, call->arguments.items[1], size);
    else if (size->kind == EXPRESSION_NUMBER && constant_is_null(size) &&
             !constant_is_null(as_written(call->arguments.items[1])) &&
             !is_in_macro(checker, size->location))
        warn_at(
            checker, size->location, "memset-transposed-args",
            "'size' argument to memset is '0'; did you mean to transpose the last two arguments?");
}

/* ---- Indexes ---- */

static const char array_bounds[] = "array-bounds";

/* A member of one element or none stands for one of any length, if it is the last. */
static bool may_be_flexible(const Expression *array)
{
    if (array->kind == EXPRESSION_IVAR)
        return array->type->length <= 1;
    if (array->kind != EXPRESSION_DOT && array->kind != EXPRESSION_ARROW)
        return false;
    Type *whole = array->kind == EXPRESSION_DOT ? array->left->type : array->left->type->base;
    return array->type->length <= 1 && whole->kind == TYPE_RECORD &&
           (whole->record->kind == TAG_UNION || list_last(whole->record->fields) == array->field);
}

void warn_of_index(Checker *checker, const Expression *index)
{
    const Expression *array = as_written(index->left);
    __int128 position = 0;
    if (array->type->kind != TYPE_ARRAY || array->type->length < 0 ||
        !known_integer(index->right, &position) ||
        (position >= 0 && (position < array->type->length || may_be_flexible(array))))
        return;
    warn_if_reached(checker, index, array->location, array_bounds,
                    "array index %s is %s the array (that has type '%s')",
                    number_text(checker, position),
                    position < 0 ? "before the beginning of" : "past the end of",
                    describe(checker, array->type));
}

static const char void_indirection[] = "void-ptr-dereference";

void warn_of_void_indirection(Checker *checker, const Expression *indirection)
{
    if (indirection->type->kind == TYPE_VOID)
        warn_if_reached(checker, indirection, indirection->location, void_indirection,
                        "ISO C does not allow indirection on operand of type '%s'",
                        describe(checker, value_type(checker, indirection->left)));
}

void allow_address(Checker *checker, const Expression *address)
{
    const Expression *index = as_written(address->left);
    withdraw_warning(checker, index, void_indirection);
    __int128 position = 0;
    if (index->kind == EXPRESSION_INDEX && known_integer(index->right, &position) &&
        position == index->left->type->length)
        withdraw_warning(checker, index, array_bounds);
}
