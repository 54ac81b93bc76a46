/* Results that are missing, that were promised never to come, or that die with the frame. */
#include <string.h>

#include "sema/warnings/topics.h"

static bool has_attribute(Checker *checker, const Function *function, const char *name)
{
    bool is_function = !function->is_block && function->method == NULL;
    const Symbol *symbol = is_function ? scope_find(checker, function->name) : NULL;
    return symbol != NULL && attribute_find(symbol->attributes, name) != NULL;
}

static bool is_noreturn(Checker *checker, const Function *function)
{
    return !function->is_block &&
           (function->type->is_noreturn || has_attribute(checker, function, "noreturn"));
}

void warn_of_ending(Checker *checker, Ending ending)
{
    const Function *function = checker->body->function;
    Type *result = checker->body->result;
    Location end = function->body->end;
    if (ending == END_NEVER_REACHED || has_attribute(checker, function, "naked"))
        return;
    const char *paths = ending == END_SOMETIMES_REACHED ? " in all control paths" : "";
    if (is_noreturn(checker, function))
        warn_at(checker, end, "invalid-noreturn", "function declared 'noreturn' should not return");
    else if (result == NULL || result->kind == TYPE_VOID || result->kind == TYPE_UNKNOWN)
        return;
    else if (function->is_block)
        error_at(checker, end, "non-void block does not return a value%s", paths);
    else if (strcmp(function->name, "main") != 0)
        warn_at(checker, end, "return-type", "non-void function does not return a value%s", paths);
}

/* ---- Addresses in the frame ---- */

static void check_pointer(Checker *checker, const Expression *pointer);

static void check_storage(Checker *checker, const Expression *lvalue)
{
    lvalue = as_written(lvalue);
    const Symbol *symbol = symbol_named(lvalue);
    if (lvalue->kind == EXPRESSION_DOT) {
        check_storage(checker, lvalue->left);
    } else if (lvalue->kind == EXPRESSION_INDEX) {
        check_pointer(checker, lvalue->left);
    } else if (lvalue->kind == EXPRESSION_COMPOUND) {
        warn_at(checker, lvalue->location, "return-stack-address",
                "address of stack memory associated with a compound literal returned");
    } else if (symbol != NULL && symbol->is_automatic &&
               symbol->function == checker->body->function) {
        warn_at(checker, lvalue->location, "return-stack-address",
                "address of stack memory associated with local variable '%s' returned",
                symbol->word.name);
    }
}

static void check_pointer(Checker *checker, const Expression *pointer)
{
    pointer = as_written(pointer);
    if (pointer->type->kind == TYPE_ARRAY) {
        check_storage(checker, pointer);
    } else if (!type_is_pointer(pointer->type)) {
        return;
    } else if (is_operation(pointer, EXPRESSION_UNARY, OPERATOR_BIT_AND)) {
        check_storage(checker, pointer->left);
    } else if (pointer->kind == EXPRESSION_BLOCK) {
        if (!checker->options->arc && pointer->block_literal->function->captures.count > 0)
            error_at(checker, pointer->location,
                     "returning block that lives on the local stack; copy it, or use -fobjc-arc");
    } else if (pointer->kind == EXPRESSION_CONDITIONAL) {
        if (pointer->left != NULL)
            check_pointer(checker, pointer->left);
        check_pointer(checker, pointer->right);
    } else if (pointer->kind == EXPRESSION_CAST ||
               (pointer->kind == EXPRESSION_BINARY && pointer->operation != OPERATOR_COMMA)) {
        check_pointer(checker, pointer->left);
    }
}

void warn_of_return(Checker *checker, const Statement *statement)
{
    const Function *function = checker->body->function;
    Type *result = checker->body->result;
    if (is_noreturn(checker, function))
        warn_at(checker, statement->location, "invalid-noreturn",
                "function '%s' declared 'noreturn' should not return", function->name);
    if (statement->value == NULL || result == NULL || !type_is_pointer(result))
        return;
    check_pointer(checker, statement->value);
    bool is_nonnull = function->method == NULL &&
                      !(checker->options->arc && type_is_retainable(result)) &&
                      type_declared_nullability(result, function->location) == QUALIFIER_NONNULL;
    if (is_nonnull || has_attribute(checker, function, "returns_nonnull"))
        warn_of_null_result(checker, statement->value);
}
