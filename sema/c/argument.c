/* The arguments of functions, blocks and messages. */
#include <string.h>

#include "sema/checker.h"

void check_arguments(Checker *checker, Expression *call)
{
    const Expression *outer = checker->argument;
    for_each (argument, call->arguments) {
        checker->argument = expression_bare(argument);
        check_value(checker, argument);
    }
    checker->argument = outer;
}

static bool check_argument_count(Checker *checker, const Expression *call, Type *function)
{
    unsigned wanted = function->parameters.count;
    unsigned given = call->arguments.count;
    if (given == wanted || (given > wanted && function->is_variadic))
        return true;
    const char *callee = call->kind == EXPRESSION_MESSAGE       ? "method"
                         : call->left->type->kind == TYPE_BLOCK ? "block"
                                                                : "function";
    error_at(checker, given > wanted ? call->arguments.items[wanted]->location : call->location,
             "too %s arguments to %s call, expected %s%u, have %u", given > wanted ? "many" : "few",
             callee, function->is_variadic ? "at least " : "", wanted, given);
    const Symbol *symbol = call->left->kind == EXPRESSION_NAME ? call->left->symbol : NULL;
    if (call->kind == EXPRESSION_CALL && symbol != NULL)
        note_at(checker, symbol->word.location, "'%s' declared here", symbol->word.name);
    return false;
}

/* A method, or a function that was audited for it, is trusted not to keep what it is lent. */
static bool may_borrow_unbridged(const Expression *call, const Symbol *parameter)
{
    if (parameter != NULL && attribute_find(parameter->attributes, "cf_consumed"))
        return false;
    if (call->kind == EXPRESSION_MESSAGE)
        return true;
    const Expression *callee = expression_bare(call->left);
    return callee->kind == EXPRESSION_NAME && callee->symbol != NULL &&
           attribute_find(callee->symbol->attributes, "cf_audited_transfer");
}

static bool is_transparent(Type *type)
{
    if (type->kind != TYPE_RECORD || type->record->kind != TAG_UNION || !type->record->is_complete)
        return false;
    for (const Symbol *alias = type->alias; alias != NULL; alias = alias->type->alias) {
        if (attribute_find(alias->attributes, "transparent_union"))
            return true;
    }
    return attribute_find(type->record->definition->attributes, "transparent_union") != NULL;
}

/* Makes (Union){.member = argument} with the first member that suits it, if any does. */
static Expression *wrap_in_union(Checker *checker, Expression *argument, Type *type)
{
    for_each (field, type->record->fields) {
        if (field->word.name == NULL || fit_of(checker, argument, field->type) != FIT_WELL)
            continue;
        Location location = argument->location;
        Expression *member = convert(checker, argument, field->type, USE_PASSING);
        member->designators = arena_allocate(checker->arena, sizeof *member->designators);
        list_add(checker->arena, member->designators,
                 arena_new(checker->arena, Designator, location, .member = field->word.name));
        Expression *literal = expression_new(checker, EXPRESSION_COMPOUND, location, type);
        literal->type_name = arena_new(checker->arena, TypeName, .type = type);
        literal->left = expression_new(checker, EXPRESSION_LIST, location, type);
        list_add(checker->arena, &literal->left->arguments, member);
        literal->has_effects = literal->left->has_effects = member->has_effects;
        return literal;
    }
    return argument;
}

static bool is_out_parameter(const Expression *call, unsigned index)
{
    const MethodHead *head = call->kind == EXPRESSION_MESSAGE ? call->send->method->head : NULL;
    return head != NULL && index < head->parameters.count &&
           head->parameters.items[index]->type.modifiers != NULL &&
           strchr(head->parameters.items[index]->type.modifiers, 'o') != NULL;
}

static Expression *convert_argument(Checker *checker, const Expression *call, Type *function,
                                    unsigned index)
{
    Expression *argument = call->arguments.items[index];
    Type *type = function->parameters.items[index]->type;
    if (needs_writeback(checker, argument, type))
        return make_writeback(checker, argument, type, is_out_parameter(call, index));
    if (is_transparent(type))
        argument = wrap_in_union(checker, argument, type);
    /* As it was declared, before any type arguments were filled in. */
    Type *declared = call->kind == EXPRESSION_MESSAGE ? call->send->method->type : function;
    return hand_block_to(checker, convert(checker, argument, type, USE_PASSING),
                         declared->parameters.items[index]);
}

static Expression *convert_extra_argument(Checker *checker, Expression *argument)
{
    if (argument->type->kind == TYPE_OBJECT ||
        (argument->type->kind == TYPE_RECORD && type_needs_destruction(argument->type))) {
        error_at(checker, argument->location, "cannot pass '%s' as a variable argument",
                 describe(checker, argument->type));
    }
    return hand_block_to(checker, argument, NULL);
}

void convert_arguments(Checker *checker, Expression *call, Type *function)
{
    if (function->has_prototype && !check_argument_count(checker, call, function))
        return;
    for (unsigned index = 0; index < call->arguments.count; index++) {
        bool is_declared = function->has_prototype && index < function->parameters.count;
        Expression **argument = &call->arguments.items[index];
        const Expression *cast = expression_bare(*argument);
        if (is_unbridged_cast(cast) &&
            !may_borrow_unbridged(call, is_declared ? function->parameters.items[index] : NULL))
            check_ownership_conversion(checker, cast->left, cast->type, cast);
        if (is_declared)
            *argument = convert_argument(checker, call, function, index);
        else if (function->is_variadic)
            *argument = convert_extra_argument(checker, *argument);
    }
}
