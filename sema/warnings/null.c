/* Null where it is forbidden or required, and tests of what cannot be null. */
#include <stdlib.h>
#include <string.h>

#include "sema/warnings/topics.h"

static bool is_null(const Expression *value)
{
    value = as_written(value);
    if (value->kind == EXPRESSION_CAST && value->type->nullability != QUALIFIER_NONNULL)
        return is_null(value->left);
    return value->kind != EXPRESSION_CAST && constant_is_null(value);
}

/* ---- Where it is forbidden ---- */

/* Whether a nonnull attribute lists the position, which counts from 1, or lists none. */
static bool forbids_null_at(AttributeList attributes, unsigned position)
{
    for_each (attribute, attributes) {
        if (strcmp(attribute->name, "nonnull") != 0)
            continue;
        const char *next = attribute->arguments;
        if (next == NULL || *next == '\0')
            return true;
        for (; next != NULL; next = strchr(next, ',')) {
            next += *next == ',';
            if (strtol(next, NULL, 0) == position)
                return true;
        }
    }
    return false;
}

static bool is_nonnull(const Symbol *parameter)
{
    if (parameter->written_type != NULL && parameter->written_type->kind == TYPE_ARRAY)
        return parameter->written_type->nullability == QUALIFIER_NONNULL;
    return attribute_find(parameter->attributes, "nonnull") != NULL ||
           type_declared_nullability(parameter->type, parameter->word.location) ==
               QUALIFIER_NONNULL;
}

static void check_argument(Checker *checker, const Expression *argument, Type *function,
                           AttributeList attributes, unsigned index)
{
    if (index >= function->parameters.count)
        return;
    const Symbol *parameter = function->parameters.items[index];
    if (type_is_pointer(parameter->type) && is_null(argument) &&
        (is_nonnull(parameter) || forbids_null_at(attributes, index + 1)))
        warn_if_reached(checker, argument, argument->location, "nonnull",
                        "null passed to a callee that requires a non-null argument");
}

void warn_of_null_arguments(Checker *checker, const Expression *call)
{
    if (call->kind == EXPRESSION_ASSIGN) {
        const Expression *target = as_written(call->left);
        const Send *setter = target->kind == EXPRESSION_ACCESSOR ? target->setter : NULL;
        if (setter != NULL)
            check_argument(checker, call->right, setter->method->type, setter->method->attributes,
                           0);
        return;
    }
    Type *function = call->kind == EXPRESSION_MESSAGE ? call->send->method->type : call->left->type;
    function = function != NULL && type_is_pointer(function) ? function->base : function;
    for (unsigned index = 0; function != NULL && index < call->arguments.count; index++)
        check_argument(checker, call->arguments.items[index], function, callee_attributes(call),
                       index);
}

void warn_of_null_result(Checker *checker, const Expression *value)
{
    if (is_null(value))
        warn_at(checker, value->location, "nonnull",
                "null returned from function that requires a non-null return value");
}

void warn_of_null_dereference(Checker *checker, const Expression *lvalue)
{
    const Expression *bare = as_written(lvalue);
    if (is_operation(bare, EXPRESSION_UNARY, OPERATOR_MULTIPLY) &&
        !(bare->type->qualifiers & QUALIFIER_VOLATILE) &&
        constant_is_null(without_casts(bare->left)))
        warn_if_reached(checker, bare, bare->location, "null-dereference",
                        "indirection of non-volatile null pointer will be deleted, not trap");
}

/* ---- Where it is required ---- */

/* sentinel(a, b): it stands a places from the end, and the last b parameters may hold it. */
void check_variadic_arguments(Checker *checker, const Expression *call, AttributeList attributes)
{
    const Attribute *sentinel = attribute_find(attributes, "sentinel");
    if (sentinel == NULL)
        return;
    const char *text = sentinel->arguments != NULL ? sentinel->arguments : "";
    long from_end = strtol(text, NULL, 0);
    long shared = strchr(text, ',') != NULL ? strtol(strchr(text, ',') + 1, NULL, 0) : 0;
    bool is_message = call->kind == EXPRESSION_MESSAGE;
    Type *function = is_message ? call->send->type : value_type(checker, call->left)->base;
    long index = from_end >= 0 ? (long)call->arguments.count - 1 - from_end : -1;
    if (index < 0 || index + (shared > 0) < function->parameters.count) {
        warn_at(checker, call->location, "sentinel",
                "not enough variable arguments to fit a sentinel");
        return;
    }
    const Expression *last = call->arguments.items[index];
    if (last->type->kind != TYPE_UNKNOWN &&
        !(type_is_pointer(last->type) && constant_is_null(without_casts(last))))
        warn_at(checker, last->location, "sentinel",
                "missing sentinel in %s; end the list with nil",
                is_message ? "method dispatch" : "function call");
}

/* ---- Where it cannot be ---- */

/* Of the variable, function or member whose address the value is; else NULL. */
static Name addressed_name(const Expression *value)
{
    bool takes_address = is_operation(value, EXPRESSION_UNARY, OPERATOR_BIT_AND);
    if (takes_address)
        value = as_written(value->left);
    /* "&function" is the way to say that the test is meant. */
    if (value->type->kind == TYPE_FUNCTION ? takes_address
                                           : !takes_address && value->type->kind != TYPE_ARRAY)
        return NULL;
    if (value->kind == EXPRESSION_DOT || value->kind == EXPRESSION_ARROW)
        return value->name;
    const Symbol *symbol = symbol_named(value);
    if (symbol == NULL || attribute_find(symbol->attributes, "weak") != NULL ||
        attribute_find(symbol->attributes, "weak_import") != NULL ||
        attribute_find(symbol->attributes, "weakref") != NULL)
        return NULL;
    return symbol->word.name;
}

static bool is_object_literal(const Expression *value)
{
    return is_boxed(value) || value->kind == EXPRESSION_OBJC_STRING ||
           value->kind == EXPRESSION_ARRAY || value->kind == EXPRESSION_DICTIONARY;
}

/* By an attribute, which unlike _Nonnull lets the compiler drop the test. */
static bool is_nonnull_parameter(Checker *checker, const Symbol *symbol)
{
    if (symbol == NULL || symbol->written_type == NULL || symbol->is_modified ||
        symbol->function == NULL || !type_is_pointer(symbol->type))
        return false;
    const Function *function = symbol->function;
    const Symbol *declared = function->method == NULL && !function->is_block
                                 ? scope_find(checker, function->name)
                                 : NULL;
    for (unsigned index = 0; declared != NULL && index < function->type->parameters.count;
         index++) {
        if (function->type->parameters.items[index] == symbol &&
            forbids_null_at(declared->attributes, index + 1))
            return true;
    }
    return attribute_find(symbol->attributes, "nonnull") != NULL;
}

void warn_if_never_null(Checker *checker, const Expression *value, const Expression *comparison)
{
    value = as_written(value);
    if (comparison == NULL && is_object_literal(value))
        warn_at(
            checker, value->location, "objc-literal-conversion",
            "implicit boolean conversion of Objective-C object literal always evaluates to true");
    bool is_parameter = is_nonnull_parameter(checker, symbol_named(value));
    Name name = is_parameter ? value->name : addressed_name(value);
    if (name == NULL || is_in_macro(checker, value->location))
        return;
    const char *what = is_parameter ? "nonnull parameter" : "address of";
    if (comparison == NULL)
        warn_at(checker, value->location, "pointer-bool-conversion",
                "%s '%s' will always evaluate to 'true'", what, name);
    else
        warn_at(checker, value->location, "tautological-pointer-compare",
                "comparison of %s '%s' with a null pointer is always %s", what, name,
                comparison->operation == OPERATOR_EQUAL ? "false" : "true");
}
