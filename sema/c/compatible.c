/* Compatibility as clang has it for _Generic, __builtin_types_compatible_p and redeclarations. It
 * is C's, but two object pointers match where the second could be assigned to the first. */
#include "sema/checker.h"

bool needs_no_prototype(Type *function)
{
    for_each (parameter, function->parameters) {
        if (type_is_promotable(parameter->type))
            return false;
    }
    return !function->is_variadic;
}

static bool conventions_match(Type *left, Type *right)
{
    for (unsigned index = 0; index < left->parameters.count && index < right->parameters.count;
         index++) {
        if (left->parameters.items[index]->is_consumed !=
            right->parameters.items[index]->is_consumed)
            return false;
    }
    return left->returns_retained == right->returns_retained;
}

static bool parameters_match(Checker *checker, Type *left, Type *right)
{
    if (!left->has_prototype && !right->has_prototype)
        return true;
    if (!left->has_prototype || !right->has_prototype)
        return needs_no_prototype(left->has_prototype ? left : right);
    if (left->parameters.count != right->parameters.count ||
        left->is_variadic != right->is_variadic)
        return false;
    for (unsigned index = 0; index < left->parameters.count; index++) {
        if (!types_match_unqualified(checker, left->parameters.items[index]->type,
                                     right->parameters.items[index]->type))
            return false;
    }
    return true;
}

bool types_match_unqualified(Checker *checker, Type *left, Type *right)
{
    if (left == right || left->kind == TYPE_UNKNOWN || right->kind == TYPE_UNKNOWN)
        return true;
    if (((left->qualifiers ^ right->qualifiers) & QUALIFIER_ATOMIC) ||
        left->is_nullptr != right->is_nullptr)
        return false;
    if (left->kind != right->kind)
        return type_compatible(left, right);
    if (type_is_object_pointer(left) && type_is_object_pointer(right))
        return objects_assignable(checker, left, right);
    switch (left->kind) {
    case TYPE_POINTER:
    case TYPE_BLOCK:
        return types_match(checker, left->base, right->base);
    case TYPE_ARRAY:
        return (left->length < 0 || right->length < 0 || left->length == right->length) &&
               types_match_unqualified(checker, left->base, right->base);
    case TYPE_FUNCTION:
        return types_match_unqualified(checker, left->base, right->base) &&
               parameters_match(checker, left, right) &&
               (!checker->options->arc || conventions_match(left, right));
    default:
        return type_compatible(left, right);
    }
}

bool types_match(Checker *checker, Type *left, Type *right)
{
    unsigned counted = QUALIFIERS_OF_C | (checker->options->arc ? QUALIFIERS_OF_OWNERSHIP : 0);
    unsigned first = type_innermost_element(left)->qualifiers & counted;
    unsigned second = type_innermost_element(right)->qualifiers & counted;
    /* Ownership that one side leaves to be inferred is no difference. */
    if (!(first & QUALIFIERS_OF_OWNERSHIP) || !(second & QUALIFIERS_OF_OWNERSHIP))
        counted = QUALIFIERS_OF_C;
    return ((first ^ second) & counted) == 0 && types_match_unqualified(checker, left, right);
}
