/* C's rules that have no bearing on types, and so are checked once a construct has its own. */
#include <stdlib.h>

#include "sema/c/vector.h"
#include "sema/checker.h"

/* ---- Expressions ---- */

static bool is_incomplete_data(Type *type)
{
    return (type->kind == TYPE_RECORD || type->kind == TYPE_ARRAY) && !type_is_complete(type);
}

bool require_complete(Checker *checker, Type *type, Location location, const char *what)
{
    if (!is_incomplete_data(type) && type->kind != TYPE_VOID)
        return true;
    error_at(checker, location, "%s has incomplete type '%s'", what, describe(checker, type));
    return false;
}

static bool is_bit_field(const Expression *expression)
{
    const Field *field = expression_field(expression);
    return field != NULL && field->width != NOT_A_BIT_FIELD;
}

static bool is_register(const Expression *lvalue)
{
    lvalue = expression_bare(lvalue);
    return lvalue->kind == EXPRESSION_NAME && lvalue->symbol != NULL && lvalue->symbol->is_register;
}

static void check_stride(Checker *checker, const Expression *operation, const Expression *operand)
{
    Type *type = operand->type;
    if (type->kind != TYPE_POINTER && type->kind != TYPE_ARRAY)
        return;
    if (is_incomplete_data(type->base)) {
        error_at(checker, operation->location, "arithmetic on a pointer to an incomplete type '%s'",
                 describe(checker, type->base));
    }
}

static void check_pointer_arithmetic(Checker *checker, const Expression *operation)
{
    Type *left = value_type(checker, operation->left);
    Type *right = value_type(checker, operation->right);
    check_stride(checker, operation,
                 left->kind == TYPE_POINTER ? operation->left : operation->right);
    if (left->kind == TYPE_POINTER && right->kind == TYPE_POINTER &&
        !pointees_alike(left->base, right->base)) {
        error_at(checker, operation->location, "'%s' and '%s' are not pointers to compatible types",
                 describe(checker, left), describe(checker, right));
    }
}

static void check_unary_operand(Checker *checker, const Expression *unary)
{
    Operator operation = unary->operation;
    if (operation == OPERATOR_INCREMENT || operation == OPERATOR_DECREMENT)
        check_stride(checker, unary, unary->left);
    else if (operation == OPERATOR_BIT_AND && is_bit_field(unary->left))
        error_at(checker, unary->location, "address of bit-field requested");
    else if (operation == OPERATOR_BIT_AND && is_swizzle(expression_bare(unary->left)))
        error_at(checker, unary->location, "address of vector element requested");
    else if (operation == OPERATOR_BIT_AND && is_register(unary->left))
        error_at(checker, unary->location, "address of register variable requested");
    else if (operation == OPERATOR_COMPLEMENT && unary->type->kind == TYPE_FLOATING)
        error_at(checker, unary->location, "invalid argument type '%s' to unary '~'",
                 describe(checker, unary->type));
}

/* Beyond scalars, GNU C casts to a union, between vectors, and a struct to itself. */
static void check_cast_operand(Checker *checker, const Expression *cast)
{
    Type *source = value_type(checker, cast->left);
    Type *target = cast->type_name->type;
    if (target->kind == TYPE_VOID || source->kind == TYPE_UNKNOWN || type_is_retainable(source) ||
        type_is_retainable(target))
        return;
    bool is_union = target->kind == TYPE_RECORD && target->record->kind == TAG_UNION;
    bool are_numbers = type_is_arithmetic(source) && type_is_arithmetic(target);
    bool are_words = (type_is_integer(source) || type_is_pointer(source)) &&
                     (type_is_integer(target) || type_is_pointer(target));
    if (is_union || source->kind == TYPE_VECTOR || target->kind == TYPE_VECTOR)
        return;
    if (!are_numbers && !are_words && !type_compatible(source, target))
        error_at(checker, cast->location, "cannot cast '%s' to '%s'", describe(checker, source),
                 describe(checker, target));
}

static void check_passed_values(Checker *checker, const Expression *call)
{
    if (call->type->kind != TYPE_VOID)
        require_complete(checker, call->type, call->location, "the result of this call");
    for_each (argument, call->arguments) {
        if (argument->type->kind != TYPE_ARRAY)
            require_complete(checker, argument->type, argument->location, "this argument");
    }
}

static void warn_of_missing_prototype(Checker *checker, const Expression *call)
{
    const Expression *callee = expression_bare(call->left);
    const Symbol *symbol = callee->kind == EXPRESSION_NAME ? callee->symbol : NULL;
    Type *function = type_is_pointer(callee->type) ? callee->type->base : callee->type;
    bool is_named = symbol != NULL && symbol->kind == SYMBOL_FUNCTION;
    bool is_implicit = is_named && symbol->items.count == 0 && symbol->function == NULL;
    if (function->kind != TYPE_FUNCTION || function->has_prototype ||
        function->parameters.count > 0 || call->arguments.count == 0 || is_implicit ||
        (is_named && is_in_system_header(symbol->word.location)))
        return;
    warn_at(checker, call->location, "deprecated-non-prototype",
            "passing arguments to %s without a prototype is deprecated in all versions of C and is "
            "not supported in C23",
            is_named ? arena_format(checker->arena, "'%s'", symbol->word.name) : "a function");
}

void check_constraints(Checker *checker, const Expression *expression)
{
    Operator operation = expression->operation;
    switch (expression->kind) {
    case EXPRESSION_UNARY:
    case EXPRESSION_POSTFIX:
        check_unary_operand(checker, expression);
        break;
    case EXPRESSION_BINARY:
    case EXPRESSION_ASSIGN:
        if (operation == OPERATOR_ADD || operation == OPERATOR_SUBTRACT)
            check_pointer_arithmetic(checker, expression);
        break;
    case EXPRESSION_INDEX:
        check_pointer_arithmetic(checker, expression);
        break;
    case EXPRESSION_CAST:
        check_cast_operand(checker, expression);
        break;
    case EXPRESSION_SIZEOF:
        if (expression->left != NULL && is_bit_field(expression->left))
            error_at(checker, expression->location, "invalid application of 'sizeof' to bit-field");
        break;
    case EXPRESSION_CALL:
        warn_of_missing_prototype(checker, expression);
        check_passed_values(checker, expression);
        break;
    case EXPRESSION_MESSAGE:
    case EXPRESSION_ACCESSOR:
        check_passed_values(checker, expression);
        break;
    default:
        break;
    }
}

/* ---- Static initializers ---- */

static bool is_address_of_local(const Expression *lvalue)
{
    lvalue = expression_bare(lvalue);
    return lvalue->kind == EXPRESSION_NAME && lvalue->symbol != NULL &&
           lvalue->symbol->is_automatic;
}

/* cc folds more than C requires: const variables, calls of its builtins, x * 0. */
bool may_be_static_value(const Expression *value)
{
    value = expression_bare(value);
    if (constant_is_number(value) || constant_is_null(value))
        return true;
    if (value->type->kind == TYPE_ARRAY || value->type->kind == TYPE_FUNCTION)
        return !is_address_of_local(value);
    switch (value->kind) {
    case EXPRESSION_NAME:
        return !value->is_lvalue || (value->type->qualifiers & QUALIFIER_CONST);
    case EXPRESSION_UNARY:
        return value->operation != OPERATOR_BIT_AND || !is_address_of_local(value->left);
    case EXPRESSION_CAST:
        return may_be_static_value(value->left);
    case EXPRESSION_CALL:
        return value->arguments.count > 0 || value->type->kind == TYPE_UNKNOWN ||
               (value->left->kind == EXPRESSION_NAME && value->left->symbol == NULL);
    default:
        return true;
    }
}

/* ---- Switches ---- */

typedef struct {
    uint64_t low;
    uint64_t high;
    const Statement *label;
} Range;

/* The value in the switch's type, moved so that unsigned comparison keeps its order. */
static uint64_t case_rank(const Expression *value, Type *type)
{
    int64_t bits = 0;
    constant_integer(value, &bits);
    uint64_t rank = type_size(type) == 4 ? (uint64_t)bits << 32 : (uint64_t)bits;
    return type_facts(type)->is_unsigned ? rank : rank ^ (1ULL << 63);
}

static int compare_ranges(const void *first, const void *second)
{
    const Range *left = first;
    const Range *right = second;
    return (left->low > right->low) - (left->low < right->low);
}

static void report_repeated(Checker *checker, const Statement *label, const Statement *other)
{
    if (location_position(label->location) < location_position(other->location)) {
        report_repeated(checker, other, label);
        return;
    }
    error_at(checker, label->location, "%s",
             label->kind == STATEMENT_CASE ? "duplicate case value"
                                           : "multiple default labels in one switch");
    note_at(checker, other->location, "the other one is here");
}

void check_distinct_cases(Checker *checker, Type *type, StatementList labels)
{
    Range *ranges = arena_allocate(checker->arena, (labels.count + 1) * sizeof *ranges);
    const Statement *fallback = NULL;
    unsigned count = 0;
    for_each (label, labels) {
        if (label->kind == STATEMENT_CASE) {
            Range range = {case_rank(label->value, type),
                           case_rank(label->second ? label->second : label->value, type), label};
            ranges[count] = range;
            count += range.low <= range.high;
        } else if (fallback != NULL) {
            report_repeated(checker, label, fallback);
        } else {
            fallback = label;
        }
    }
    qsort(ranges, count, sizeof *ranges, compare_ranges);
    for (unsigned index = 1; index < count; index++) {
        if (ranges[index].low <= ranges[index - 1].high)
            report_repeated(checker, ranges[index].label, ranges[index - 1].label);
    }
}
