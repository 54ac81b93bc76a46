/* The pool of all methods in view, which serves receivers of type id. */
#include "sema/checker.h"

MethodList pool_methods(Checker *checker, Side side, Name selector)
{
    const MethodList *methods = table_get(&checker->method_pool[side], selector);
    return methods != NULL ? *methods : (MethodList){0};
}

void pool_add(Checker *checker, Method *method)
{
    /* Two signatures already make a send ambiguous; a few more give its arguments a choice. */
    enum { MOST_SIGNATURES = 16 };
    Table *pool = &checker->method_pool[method->side];
    MethodList *methods = table_get(pool, method->selector);
    if (methods == NULL) {
        methods = arena_allocate(checker->arena, sizeof *methods);
        table_set(checker->arena, pool, method->selector, methods);
    }
    for_each (other, *methods) {
        if (signatures_match(other->type, method->type))
            return;
    }
    if (methods->count < MOST_SIGNATURES)
        list_add(checker->arena, methods, method);
}
