/* Calls of functions and blocks. */
#include "sema/checker.h"

/* C99 forbids it, but clang can be told to take the function for one that returns int. */
static void declare_implicitly(Checker *checker, Expression *callee)
{
    static const char flag[] = "implicit-function-declaration";
    const CompileOptions *options = checker->options;
    bool is_news = table_get(&checker->undeclared, callee->name) == NULL;
    table_set(checker->arena, &checker->undeclared, callee->name, checker);
    callee->type = type_scalar(SCALAR_UNKNOWN);
    if (is_news && options->c23)
        error_at(checker, callee->location, "call to undeclared function '%s'%s", callee->name,
                 scope_advice(checker, callee->name, false));
    else if (is_news && !options->c89_keywords)
        warn_at(checker, callee->location, flag, "call to undeclared function '%s'%s", callee->name,
                scope_advice(checker, callee->name, false));
    if (checker->source->error_count > 0)
        return;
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
    check_arguments(checker, call);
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
