/* Calls of functions and blocks, and the arguments that messages have too. */
#include "sema/checker.h"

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

void convert_arguments(Checker *checker, Expression *call, Type *function)
{
    if (!function->has_prototype || !check_argument_count(checker, call, function))
        return;
    for (unsigned index = 0; index < function->parameters.count; index++) {
        Expression **argument = &call->arguments.items[index];
        Type *parameter = function->parameters.items[index]->type;
        Expression *writeback = make_writeback(checker, *argument, parameter);
        if (writeback != NULL)
            *argument = writeback;
        else if (call->kind == EXPRESSION_MESSAGE || call->left->type->kind == TYPE_BLOCK)
            *argument = convert_sent(checker, *argument, parameter, USE_PASSING);
        else
            *argument = convert(checker, *argument, parameter, USE_PASSING);
    }
}

/* Plain C may still call what it never declared, and cc has its own say about that. */
static void declare_implicitly(Checker *checker, Expression *callee)
{
    callee->type = type_scalar(SCALAR_UNKNOWN);
    if (checker->unit->is_objective_c) {
        if (table_get(&checker->undeclared, callee->name) == NULL) {
            error_at(checker, callee->location, "call to undeclared function '%s'%s", callee->name,
                     scope_advice(checker, callee->name, false));
        }
        table_set(checker->arena, &checker->undeclared, callee->name, checker);
        return;
    }
    callee->type = arena_new(checker->arena, struct Type, .kind = TYPE_FUNCTION,
                             .base = type_scalar(SCALAR_INT));
    callee->symbol =
        arena_new(checker->arena, Symbol, .kind = SYMBOL_FUNCTION, .type = callee->type,
                  .word = {callee->location, callee->name}, .has_linkage = true);
}

static void resolve_overloaded(Checker *checker, Expression *call, Symbol *latest)
{
    Symbol *chosen = choose_overload(checker, latest, call);
    call->left->type = type_scalar(SCALAR_UNKNOWN);
    if (chosen == NULL)
        return;
    check_availability(checker, call->left->location, chosen->word.name, chosen->attributes);
    expression_replace(call->left, reference_to(checker, chosen, call->left->location));
}

/* cc takes strlen("abc") and sqrt(2) for constants. */
static bool may_be_folded(const Expression *call)
{
    const Symbol *symbol = call->left->kind == EXPRESSION_NAME ? call->left->symbol : NULL;
    return symbol != NULL && symbol->kind == SYMBOL_FUNCTION &&
           is_in_system_header(symbol->word.location) && type_is_arithmetic(symbol->type->base) &&
           !any_has_effects(call->arguments);
}

void check_call(Checker *checker, Expression *call)
{
    Expression *callee = call->left;
    bool is_undeclared = callee->kind == EXPRESSION_NAME && !is_declared(checker, callee->name);
    if (is_undeclared && is_builtin_function_name(callee->name)) {
        check_builtin_call(checker, call);
        return;
    }
    Symbol *named = callee->kind == EXPRESSION_NAME ? scope_find(checker, callee->name) : NULL;
    bool is_overloaded = named != NULL && named->earlier_overload != NULL;
    if (!is_undeclared && !is_overloaded)
        check_value(checker, callee);
    for_each (argument, call->arguments)
        check_value(checker, argument);
    if (is_undeclared)
        declare_implicitly(checker, callee);
    else if (is_overloaded)
        resolve_overloaded(checker, call, named);
    unsigned run_time_count = checker->run_time_count;
    note_call(checker, call);
    if (may_be_folded(call))
        checker->run_time_count = run_time_count;
    Type *function = type_is_pointer(callee->type) ? callee->type->base : callee->type;
    if (function->kind == TYPE_FUNCTION) {
        convert_arguments(checker, call, function);
        call->type = type_of_value(checker->arena, function->base);
        if (function->is_variadic && callee->kind == EXPRESSION_NAME && callee->symbol != NULL)
            check_variadic_arguments(checker, call, callee->symbol->attributes);
    } else if (function->kind != TYPE_UNKNOWN) {
        error_at(checker, call->location,
                 "called object type '%s' is not a function or function pointer",
                 describe(checker, value_type(checker, callee)));
    }
}
