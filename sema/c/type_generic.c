/* __builtin_tgmath(functions..., arguments...), which is how glibc's <tgmath.h> chooses a function
 * under gcc. The call becomes a plain one of that function. */
#include "sema/checker.h"

/* The floating type of the mathematical arguments, after C11 7.25. */
typedef struct {
    ScalarKind real;
    bool is_complex;
} Domain;

static Type *function_named(Checker *checker, const Expression *name)
{
    const Symbol *symbol = name->kind == EXPRESSION_NAME ? scope_find(checker, name->name) : NULL;
    return symbol != NULL && symbol->kind == SYMBOL_FUNCTION ? symbol->type : NULL;
}

static Domain widened(Domain domain, Type *type)
{
    domain.is_complex |= type->kind == TYPE_COMPLEX;
    type = type->kind == TYPE_COMPLEX ? type->base : type;
    ScalarKind real = type->kind == TYPE_FLOATING ? type->scalar : SCALAR_DOUBLE;
    domain.real = real > domain.real ? real : domain.real;
    return domain;
}

/* The parameters that matter are those in which the first two functions differ. */
static bool is_generic(Type *const functions[2], unsigned index)
{
    return !type_compatible(functions[0]->parameters.items[index]->type,
                            functions[1]->parameters.items[index]->type);
}

static Domain domain_of_function(Type *const functions[2], Type *function)
{
    Domain domain = {0};
    for (unsigned index = 0; index < function->parameters.count; index++) {
        if (is_generic(functions, index))
            domain = widened(domain, function->parameters.items[index]->type);
    }
    return domain;
}

/* The narrowest that loses nothing, and a real one rather than a complex one. */
static Expression *choose_function(Checker *checker, ExpressionList names, ExpressionList values)
{
    Type *const functions[2] = {function_named(checker, names.items[0]),
                                function_named(checker, names.items[1])};
    Domain wanted = {0};
    for (unsigned index = 0; index < values.count; index++) {
        if (is_generic(functions, index))
            wanted = widened(wanted, values.items[index]->type);
    }
    Expression *chosen = NULL;
    Domain best = {0};
    for_each (name, names) {
        Domain domain = domain_of_function(functions, function_named(checker, name));
        bool is_better = chosen == NULL || domain.real < best.real ||
                         (domain.real == best.real && domain.is_complex < best.is_complex);
        if (domain.real >= wanted.real && domain.is_complex >= wanted.is_complex && is_better) {
            chosen = name;
            best = domain;
        }
    }
    return chosen;
}

/* 0 unless there are two or more, which all take as many arguments as follow them. */
static unsigned count_functions(Checker *checker, ExpressionList arguments)
{
    Type *first = arguments.count > 0 ? function_named(checker, arguments.items[0]) : NULL;
    if (first == NULL || arguments.count < first->parameters.count + 2)
        return 0;
    unsigned count = arguments.count - first->parameters.count;
    for (unsigned index = 1; index < count; index++) {
        Type *other = function_named(checker, arguments.items[index]);
        if (other == NULL || other->parameters.count != first->parameters.count)
            return 0;
    }
    return count;
}

void check_type_generic_call(Checker *checker, Expression *call)
{
    ExpressionList names = call->arguments;
    names.count = count_functions(checker, call->arguments);
    ExpressionList values = {0};
    for (unsigned index = names.count; index > 0 && index < call->arguments.count; index++) {
        list_add(checker->arena, &values, call->arguments.items[index]);
        check_value(checker, list_last(values));
    }
    Expression *chosen = names.count > 0 ? choose_function(checker, names, values) : NULL;
    if (chosen == NULL) {
        error_at(checker, call->location, "no matching function for this type-generic call");
        return;
    }
    check_value(checker, chosen);
    call->left = chosen;
    call->arguments = values;
    convert_arguments(checker, call, chosen->type);
    note_call(checker, call);
    call->type = chosen->type->base;
}
